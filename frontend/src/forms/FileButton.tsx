import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "../ui";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp,image/gif";

type FileButtonProps = ButtonProps & { accept: string; onFile: (file: File) => void };

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
