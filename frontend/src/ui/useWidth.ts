import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, and that element's width in pixels. */
export function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.clientWidth || 300);
    const watcher = new ResizeObserver(measure);
    if (element.current) watcher.observe(element.current);
    measure();
    return () => watcher.disconnect();
  }, []);
  return [element, width] as const;
}
