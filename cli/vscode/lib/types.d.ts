import type { TextDocument, Uri } from 'vscode';

// Positions, ranges and diagnostics have the form that the Language Server Protocol gives them.
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Diagnostic {
  range: Range;
  severity: number;
  code: string;
  message: string;
  relatedInformation?: { location: { range: Range }; message: string }[];
}

/** What `EditorApi.answer` returns. */
export interface Answer {
  hints: { range: Range; label: string; hover: string }[];
  diagnostics: Diagnostic[];
  files: string[];
  folders: string[];
  badSettings: string[];
  failure?: string;
}

/** What an analyzer needs of the editor. */
export interface Host {
  settings: Record<string, unknown>;
  unsaved(): TextDocument[];
  showDiagnostics(document: TextDocument, diagnostics: Diagnostic[]): void;
  refreshHints(): void;
  warn(message: string): void;
  log(text: string): void;
}

export interface Analyzer {
  /** The document is new, or has been edited. */
  update(document: TextDocument): void;
  close(document: TextDocument): void;
  /** These files have changed, and others may have. */
  filesChanged(uris: Uri[]): void;
  hints(document: TextDocument): Promise<{ position: Position; label: string; tooltip: string }[]>;
  hover(document: TextDocument, position: Position): Promise<{ range: Range; text: string } | undefined>;
  dispose(): void;
}
