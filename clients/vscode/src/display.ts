import * as vscode from "vscode";
import { toEditor } from "./ranges";
import { count, type Summaries } from "./summaries";

/** Draws the summaries: decorations in every visible editor, and the count in the status bar. */
export class Display implements vscode.Disposable {
  private dimmed = dimming();
  private readonly chosen = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("sumd.chosenBackground"),
    overviewRulerColor: "#e0b020c0",
    overviewRulerLane: vscode.OverviewRulerLane.Center,
  });
  private readonly status = vscode.window.createStatusBarItem("sumd.count", vscode.StatusBarAlignment.Left);

  constructor(private readonly summaries: Summaries) {
    Object.assign(this.status, { name: "Summary", command: "sumd.list", tooltip: "List the extract" });
  }

  draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const summary = this.summaries.of(editor.document);
      const chosen = summary?.sentences.flatMap((sentence) => sentence.ranges ?? [sentence.range]);
      editor.setDecorations(this.dimmed, summary?.dimmed.map(toEditor) ?? []);
      editor.setDecorations(this.chosen, chosen?.map(toEditor) ?? []);
    }
    const summary = this.summaries.of(vscode.window.activeTextEditor?.document);
    void vscode.commands.executeCommand("setContext", "sumd.shown", Boolean(summary));
    if (summary) {
      this.status.text = `$(list-selection) ${count(summary)}`;
      this.status.show();
    } else {
      this.status.hide();
    }
  }

  restyle(): void {
    this.dimmed.dispose();
    this.dimmed = dimming();
    this.draw();
  }

  dispose(): void {
    vscode.Disposable.from(this.dimmed, this.chosen, this.status).dispose();
  }
}

function dimming(): vscode.TextEditorDecorationType {
  const opacity = Number(vscode.workspace.getConfiguration("sumd").get("dimOpacity"));
  return vscode.window.createTextEditorDecorationType({ opacity: String(opacity) });
}
