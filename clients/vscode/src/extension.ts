// No activation event is declared, so none of this is loaded until one of the commands is run.

import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { type Command, commands } from "./commands";
import { Display } from "./display";
import { MissingExecutable } from "./executable";
import { explanations } from "./explanations";
import { Folds } from "./folds";
import { List, LIST_VIEW } from "./list";
import { Server } from "./server";
import { Summaries } from "./summaries";

const server = new Server();

export function activate(context: vscode.ExtensionContext): void {
  const summaries = new Summaries(server);
  const display = new Display(summaries);
  const list = new List(summaries, vscode.Uri.joinPath(context.extensionUri, "media"));
  const folds = new Folds();

  function draw(): void {
    display.draw();
    list.draw();
  }

  context.subscriptions.push(
    display,
    explanations(summaries),
    ...Object.entries(commands(summaries, folds, list)).map(([name, command]) =>
      vscode.commands.registerCommand(name, (argument) => run(command, argument)),
    ),
    vscode.window.registerWebviewViewProvider(LIST_VIEW, list),
    summaries.onDidChange(draw),
    vscode.window.onDidChangeActiveTextEditor(draw),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.workspace.onDidCloseTextDocument((document) => summaries.clear(document)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length) {
        summaries.clear(document);
        void folds.open(document);
      }
    }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("sumd.path")) void server.stop();
      if (change.affectsConfiguration("sumd.dimOpacity")) display.restyle();
      if (change.affectsConfiguration("sumd")) server.sendSettings();
    }),
  );
}

export function deactivate(): Promise<void> {
  return server.stop();
}

async function run(command: Command, argument: unknown): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  try {
    if (!editor) throw new Error("open a text first.");
    await command(editor, argument);
  } catch (error) {
    if (error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled) return;
    const message = `sumd: ${error instanceof Error ? error.message : error}`;
    const buttons = error instanceof MissingExecutable ? ["Open settings"] : [];
    void vscode.window
      .showErrorMessage(message, ...buttons)
      .then((pressed) => pressed && vscode.commands.executeCommand("workbench.action.openSettings", "sumd.path"));
  }
}
