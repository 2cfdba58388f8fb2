import { useMemo } from "preact/hooks";
import { api } from "../api/client";
import type { PictureInfo, Viewpoint } from "../api/types";
import { useLoad } from "../api/useLoad";
import { backdropIn, pictureUrl, portraitsIn } from "../pictures/pictures";

/** By fight, the pictures that this seat may see today: pictures have no history. */
export function usePictures(battle: string, viewpoint: Viewpoint) {
  const params = { battle, ...viewpoint };
  const { data } = useLoad(
    () => api.get("/api/battles/{battle}/pictures", params),
    [JSON.stringify(params)],
  );
  return useMemo(() => {
    const url = (position: PictureInfo) => pictureUrl(params, position);
    const portraits = portraitsIn(data ?? [], url);
    return (fight: string) => ({ portraits, backdrop: backdropIn(data ?? [], url, fight) });
  }, [data]);
}
