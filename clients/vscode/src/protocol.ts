// The parts of docs/protocol.md that the extension uses.

import type { Range, TextEdit } from "vscode-languageclient";

export interface Request {
  range?: Range;
  sentences?: number;
  by_section?: boolean;
  query?: string;
}

export interface Sentence {
  text: string;
  line: number;
  section: string | null;
  speaker?: string;
  range: Range;
  ranges?: Range[];
}

export interface Fold {
  startLine: number;
  endLine: number;
}

export interface Summary {
  total: number;
  sentences: Sentence[];
  warnings: string[];
  dimmed: Range[];
  folds: Fold[];
  tldr: TextEdit | null;
}
