import type { ComponentType } from "preact";
import { useLoad } from "../api/useLoad";
import { Failure } from "./States";

/** A component whose code is fetched when it is first shown, so that players' phones skip it. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return (props) => {
    const { error } = useLoad(async () => {
      Loaded ??= await load();
    }, []);
    if (error) return <Failure error={error} onRetry={() => location.reload()} />;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
