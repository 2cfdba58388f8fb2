import { useMemo } from "preact/hooks";
import { api, type Query, withQuery } from "../api/client";
import type { PictureInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { backdropIn, portraitsIn } from "../pictures/pictures";

/** By fight, the pictures that this seat may see today: pictures have no history. */
export function usePictures(battle: string, viewpoint: Query) {
  const path = `/battles/${battle}/pictures`;
  const { data } = useLoad(
    () => api.get<PictureInfo[]>(path, viewpoint),
    [withQuery(path, viewpoint)],
  );
  return useMemo(() => {
    const url = ({ id }: PictureInfo) => withQuery(`/api${path}/${id}`, viewpoint);
    const portraits = portraitsIn(data ?? [], url);
    return (fight: string) => ({ portraits, backdrop: backdropIn(data ?? [], url, fight) });
  }, [data]);
}
