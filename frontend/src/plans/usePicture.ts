import { useLoad } from "../api/useLoad";
import { planPictureUrl } from "./holder";

/** One of the campaign's pictures, once it can be drawn. */
export function usePicture(campaign: string, id: string | undefined) {
  const { data, pending } = useLoad(async () => {
    if (!id) return undefined;
    const image = Object.assign(new Image(), { src: planPictureUrl(campaign, id) });
    await image.decode();
    return image;
  }, [campaign, id]);
  return pending ? undefined : data;
}
