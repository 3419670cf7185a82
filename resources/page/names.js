// What a UI is called: the same as in the command line and in the effects of a dry run.

/** @param {Ui} ui */
export function hostLabel(ui) {
  return ui.host_name || ui.host_id.slice(0, 8);
}

/** "voice/default@living-pc" @param {Ui} ui */
export function uiLabel(ui) {
  return `${ui.ui_kind}/${ui.target_id}@${hostLabel(ui)}`;
}

/** @param {TargetKey} ui @returns {TargetKey} */
export function keyOf({ host_id, ui_kind, target_id }) {
  return { host_id, ui_kind, target_id };
}
