import { ArrowLeft, Grid3x3, ImageOff, Replace, Trash2, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DeckPlan, ImportedMap } from "../api/types";
import { Notice } from "../forms/Notice";
import { attempt, Button, Dialog, DropMenu, Failure, Loading } from "../ui";
import { useFileDrop } from "../ui/useFileDrop";
import { Align } from "./Align";
import { Drawing } from "./Drawing";
import type { PlanEdit, PlanHolder } from "./holder";
import { MapImport, PictureImport } from "./MapImport";
import { Sources } from "./Sources";
import { Steps } from "./Steps";
import { useEditing } from "./useEditing";
import "./plans.css";

export interface PlanEditorProps {
  holder: PlanHolder;
  /** A map that was dropped onto the holder. */
  file?: File;
  /** With no plan, it goes straight to drawing walls on open ground. Zones have no room for any. */
  drawing?: boolean;
  /** For a plan that is kept only on request: the buttons, and whether there is any change. */
  actions?: (busy: boolean) => ComponentChildren;
  unsaved?: boolean;
  onClose: () => void;
}

/** What stands in front of the plan. */
type Step = { file: File } | { picture: { id: string } } | "sources";

/** The one editor of deck plans, for the builder, the library and the table. */
export function PlanEditor({ holder, file, drawing, actions, unsaved, onClose }: PlanEditorProps) {
  const editing = useEditing(holder);
  const [step, setStep] = useState<Step | undefined>(file && { file });
  const [remarks, setRemarks] = useState<string[]>([]);
  /** Rises with each plan that is laid, which is framed afresh. */
  const [laid, setLaid] = useState(0);
  const within = useRef<HTMLDivElement>(null);
  useFileDrop((file) => setStep({ file }), { within });
  const back = () => setStep(undefined);

  async function take(work: Promise<unknown>, said: string[] = []) {
    await work;
    setRemarks(said);
    setLaid((count) => count + 1);
    back();
  }
  const lay = (plan: DeckPlan | string | undefined) => attempt(take(editing.lay(plan)));
  const takeMap = ({ view, remarks }: ImportedMap) => take(editing.lay(view.plan), remarks);
  const takePicture = (edit: Pick<PlanEdit, "picture" | "square">) =>
    take(holder.plan ? editing.change(edit) : editing.lay(edit));

  const picture = holder.plan?.plan.picture;
  const more = [
    { label: "Another plan, or a picture", icon: Replace, onSelect: () => setStep("sources") },
    !!picture && {
      label: "Align the picture",
      icon: Grid3x3,
      onSelect: () => setStep({ picture }),
    },
    !!picture && {
      label: "Remove the picture",
      icon: ImageOff,
      onSelect: () => attempt(editing.change({ picture: null })),
    },
    !!holder.plan && {
      label: "Remove the plan",
      icon: Trash2,
      danger: true,
      onSelect: () => lay(undefined),
    },
  ];
  function body() {
    if (holder.error) return <Failure error={holder.error} />;
    if (holder.plan === undefined) return <Loading />;
    const hasGround = holder.plan || (drawing && !holder.scene?.zones);
    if (!hasGround || step === "sources") {
      return (
        <>
          <div class="plan-tools">
            {hasGround && (
              <Button icon={ArrowLeft} onClick={back}>
                Back to the plan
              </Button>
            )}
            <span class="grow" />
            {laid > 0 && <Steps {...editing} />}
          </div>
          <Sources onFile={(file) => setStep({ file })} onPlan={lay} />
        </>
      );
    }
    return (
      <Drawing key={laid} holder={holder} editing={editing}>
        <DropMenu label="More for the plan" items={more} />
      </Drawing>
    );
  }
  function inFront() {
    if (!step || step === "sources") return null;
    const shared = { holder, onClose: back };
    if ("picture" in step) return <Align {...shared} {...step} onAligned={takePicture} />;
    return step.file.type.startsWith("image/") ? (
      <PictureImport {...shared} {...step} onPicture={(picture) => setStep({ picture })} />
    ) : (
      <MapImport {...shared} {...step} onMap={takeMap} />
    );
  }
  return (
    <>
      <Dialog
        full
        title={`Plan of ${holder.name}`}
        onClose={onClose}
        actions={actions?.(editing.busy)}
        unsaved={Boolean(unsaved)}
      >
        <div ref={within} class="plan-editor" aria-busy={editing.busy}>
          {remarks.length > 0 && (
            <Notice>
              <div class="row">
                <p class="grow">{remarks.join(" ")}</p>
                <Button
                  small
                  variant="ghost"
                  icon={X}
                  label="Put away"
                  onClick={() => setRemarks([])}
                />
              </div>
            </Notice>
          )}
          {body()}
        </div>
      </Dialog>
      {inFront()}
    </>
  );
}
