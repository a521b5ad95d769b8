export type AnswerType = "code" | "boolean" | "text" | "set" | "number";
export type Answer = string | boolean | number | string[];

export interface Citation {
  dataset: string;
  data_version: string;
  key: string;
  request: string;
  field: string;
  row?: number;
}

/** Give an agent only `question` and `answer_type`. */
export interface Question {
  id: string;
  template: string;
  question: string;
  answer_type: AnswerType;
  answer: Answer;
  tolerance?: number;
  unit?: "$" | "%";
  subject?: string[];
  as_of: string;
  citations: Citation[];
  difficulty: "easy" | "medium" | "hard";
  tags: string[];
}

export interface Source {
  dataset: string;
  data_version: string;
  effective_date: string;
  license_terms: string;
}

export interface Pack {
  pack: string;
  version: string;
  description: string;
  question_count: number;
  datasets: Source[];
  questions: Question[];
}

export interface Version {
  version: string;
  /** Built with a size or a date, and so used only where it is named. */
  custom: boolean;
  question_count: number;
  datasets: Source[];
  built_at: string;
}

export interface Listing {
  pack: string;
  description: string;
  latest_version: string | null;
  /** Newest first. */
  versions: Version[];
}

export interface Result {
  id: string;
  correct: boolean;
  score: number;
  expected: Answer;
  given: unknown;
  reason: "match" | "mismatch" | "missing" | "wrong_type";
}

export interface Grade {
  pack: string;
  version: string;
  total: number;
  answered: number;
  correct: number;
  score: number;
  by_tag: Record<string, { total: number; score: number }>;
  unknown_ids: string[];
  results: Result[];
}
