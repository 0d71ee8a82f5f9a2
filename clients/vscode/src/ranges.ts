import * as vscode from "vscode";
import type { Position, Range } from "vscode-languageclient";

export function toEditor({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function toPosition({ line, character }: vscode.Position): Position {
  return { line, character };
}

export function toRange({ start, end }: vscode.Range): Range {
  return { start: toPosition(start), end: toPosition(end) };
}
