import { useEffect } from "preact/hooks";
import { downloadSave } from "../kernel/transfers";
import { useRoom } from "../room";
import { Button } from "./Button";

const DONE_SHOWS_MS = 6000;

/** What floats over any screen: the state of the kernel, long work, and the latest error. */
export function Alerts() {
  const room = useRoom();
  const { t } = room;
  const notice = room.notice.value;
  const work = room.work.value;
  const health = room.link.health.value;
  const dismiss = () => {
    room.notice.value = null;
  };
  useEffect(() => {
    const timer = notice?.tone === "done" ? setTimeout(dismiss, DONE_SHOWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  const binder = room.host.binder && health !== "busy";
  return (
    <div class="cs-alerts" role="alert">
      {health !== "live" && (
        <div class="cs-alert" data-tone={health === "busy" ? "warning" : "error"} data-health={health}>
          <p>{t(binder ? "health.binder" : `health.${health}`)}</p>
          {room.backup.copy.value && <RescueButton />}
        </div>
      )}
      {work && (
        <label class="cs-alert">
          {t(work.label)} <progress value={work.done || undefined} />
        </label>
      )}
      {notice && (
        <div class="cs-alert" data-tone={notice.tone} data-notice={notice.tone}>
          <p>{notice.text}</p>
          <Button icon="close" tone="quiet" label={t("common.close")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

/** A line that stays for as long as one of the two autosaves is failing. It covers nothing, since play goes on. */
export function SaveWarning() {
  const room = useRoom();
  const { diskFailure, screen } = room.view.value;
  if (!diskFailure && !room.backup.storageFailed.value) return null;
  const disk = screen === "setup" ? "health.disk_deck" : "health.disk";
  return (
    <div class="cs-save-warning" role="alert">
      <p>{diskFailure ? room.t(disk, { cause: diskFailure }) : room.t("health.storage")}</p>
      {screen !== "setup" && <RescueButton />}
    </div>
  );
}

export function RescueButton() {
  const room = useRoom();
  return (
    <Button icon="download" action="rescue" tone="primary" onClick={() => room.attempt(downloadSave(room, false))}>
      {room.t("export.save")}
    </Button>
  );
}
