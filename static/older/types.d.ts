export interface Bound {
  side: "min" | "max";
  of: "width" | "height" | "aspect-ratio";
  amount: number;
  unit: "px" | "rem" | "em" | "";
}

export interface ContainerQuery {
  name: string;
  anyOf: Bound[][];
}

export interface MarkTest {
  /** Selects the elements to test. With no other test, they all pass. */
  among: string;
  /** Selectors that start at `:scope`, of which one must match. */
  has?: string[];
  inside?: ContainerQuery;
}

/** An attribute that stands in for a selector or a container query. */
export interface Mark extends MarkTest {
  attribute: string;
}

/** What a rewritten style sheet needs of the page. */
export interface Chores {
  measured: string[];
  marks: Mark[];
}
