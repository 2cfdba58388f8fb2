import { useEffect, useRef } from "preact/hooks";
import { isInFront, type Within } from "./inFront";

/**
 * Takes a file that is dropped anywhere in the window. `onFile` is also given the nearest of
 * `targets` under it, which has `data-dropping` while the file is over it.
 */
export function useFileDrop(
  onFile: (file: File, target?: HTMLElement) => void,
  { targets, within }: { targets?: string; within?: Within } = {},
) {
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    let marked: HTMLElement | undefined;
    function follow(event: DragEvent) {
      marked?.removeAttribute("data-dropping");
      if (!event.dataTransfer?.types.includes("Files") || event.type === "dragleave") return;
      // Even behind a dialog, or the browser would leave the page to show the file.
      event.preventDefault();
      if (!isInFront(within)) return;
      marked = (targets && (event.target as Element).closest<HTMLElement>(targets)) || undefined;
      const [file] = event.dataTransfer.files;
      if (event.type === "dragover") marked?.setAttribute("data-dropping", "");
      else if (file) latest.current(file, marked);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
