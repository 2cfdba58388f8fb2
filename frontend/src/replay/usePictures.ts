import { useMemo } from "preact/hooks";
import { api, fileUrl } from "../api/client";
import type { PictureInfo, Viewpoint } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { BattleParams } from "../api/viewpoint";
import { backdropIn, pictureUrl, portraitsIn } from "../pictures/pictures";
import type { Position } from "./playhead";

/** A plan's picture is asked for as of a moment that has it, and keeps that address. */
export function planPicturesOf(params: BattleParams) {
  const addresses: Record<string, string> = {};
  return ({ reel, step }: Position) =>
    (picture: string) => {
      const asked = { ...params, picture, at: reel.frames[step]?.at };
      addresses[picture] ??= fileUrl("/api/battles/{battle}/plan-pictures/{picture}", asked);
      return addresses[picture];
    };
}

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
    const planPictures = planPicturesOf(params);
    return (fight: string, position: Position) => ({
      portraits,
      backdrop: backdropIn(data ?? [], url, fight),
      planPicture: planPictures(position),
    });
  }, [data]);
}
