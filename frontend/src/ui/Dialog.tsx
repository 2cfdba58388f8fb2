import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Toasts } from "./toast";
import { cx } from "./words";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** With this, the dialog is a form: Enter or a `type="submit"` button calls it. */
  onSubmit?: () => void;
  /** The buttons at the foot. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const Body = onSubmit ? "form" : "div";
  const submit = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    onSubmit?.();
  };
  return (
    <dialog
      ref={element}
      class={cx("dialog", wide && "wide")}
      aria-labelledby={heading}
      onCancel={(event) => event.target === element.current && onClose()}
    >
      <Body class="dialog-frame" onSubmit={onSubmit && submit}>
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <Button variant="ghost" icon={X} label="Close" onClick={onClose} />
        </div>
        <div class="dialog-body">{children}</div>
        {actions && <div class="dialog-actions">{actions}</div>}
      </Body>
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" onClick={confirm}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p class="muted">{children}</p>
    </Dialog>
  );
}
