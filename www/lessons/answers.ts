export interface Marking {
  /** Absent if the answer could not be read. */
  isRight?: boolean;
  message: string;
  /** The attributes of a figure that shows why. */
  picture?: Record<string, string>;
}

/** The names of squares, whatever stands between them. */
export const squaresIn = (answer: string): string[] =>
  answer.toLowerCase().match(/[a-z]\d+/g) ?? [];
