import { X } from "lucide-preact";
import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { standIns } from "../compat/standIns";
import { Button, Submitting } from "./Button";
import { isDoubled, useUntilAnswered } from "./once";
import { Toasts } from "./toast";
import { cx } from "./words";

interface DialogProps {
  title: string;
  onClose: () => void;
  /**
   * With this, the dialog is a form: Enter or a `type="submit"` button calls it. If it returns a
   * promise, it is not called again until that has settled.
   */
  onSubmit?: () => void;
  /** The buttons at the foot. */
  actions?: ComponentChildren;
  /**
   * Whether closing would lose something, so that Escape and Close ask first. By default that is
   * so once a field has been changed in a dialog with `actions`.
   */
  unsaved?: boolean;
  wide?: boolean;
  /** It fills the window, and its body has no padding. */
  full?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, onClose, onSubmit, actions, wide, full, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const changed = useRef(false);
  const [asking, setAsking] = useState(false);
  const [send, submitting] = useUntilAnswered(onSubmit);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    standIns.dialog?.(dialog);
    dialog.showModal();
    return () => {
      element.current = null;
      if (dialog.open) dialog.close();
    };
  }, []);

  /** Events bubble up from dialogs within this one too. */
  const isOwn = ({ target }: Event) => (target as Element).closest("dialog") === element.current;
  function leave() {
    if (props.unsaved ?? (changed.current && actions)) setAsking(true);
    else onClose();
  }
  function noteChange(event: Event) {
    changed.current ||= isOwn(event) && !(event.target as Element).matches("[type=search]");
  }
  // Left to the browser, a second Escape closes a dialog whatever its page says.
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.isComposing || !isOwn(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isDoubled(event)) leave();
  }
  /** A phone's back gesture has closed it, which cannot always be refused. */
  function reopen() {
    if (!element.current || element.current.open) return;
    element.current.showModal();
    leave();
  }
  function submit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    send();
  }

  const Body = onSubmit ? "form" : "div";
  const shown = (
    <>
      <dialog
        ref={element}
        class={cx("dialog", wide && "wide", full && "full")}
        aria-labelledby={heading}
        onInput={noteChange}
        onKeyDown={onKeyDown}
        onClose={reopen}
      >
        <Body class="dialog-frame" onSubmit={onSubmit && submit}>
          <div class="dialog-head">
            <h2 id={heading}>{title}</h2>
            <Button variant="ghost" icon={X} label="Close" onClick={leave} />
          </div>
          <Submitting.Provider value={submitting}>
            <div class="dialog-body">{children}</div>
            {actions && <div class="dialog-actions">{actions}</div>}
          </Submitting.Provider>
        </Body>
        <Toasts />
      </dialog>
      {asking && (
        <Confirm
          title="Discard your changes?"
          verb="Discard"
          refusal="Keep editing"
          onConfirm={onClose}
          onClose={() => setAsking(false)}
        >
          What you entered in “{title}” has not been saved.
        </Confirm>
      )}
    </>
  );
  // A stand-in cannot rise above the rest of the page from within it.
  return standIns.dialog ? createPortal(shown, document.body) : shown;
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  /** The words on the one that does not. */
  refusal?: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm(props: ConfirmProps) {
  const { title, verb, refusal = "Cancel", onConfirm, onClose, children } = props;
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={onClose}>{refusal}</Button>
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
