import type { Choices, FormSchema } from '#shared/engine/form.ts';
import { isObject, type Json, type JsonObject } from '#shared/engine/json.ts';
import { valueAt } from '#shared/engine/patch.ts';
import { capitalised, spaced } from '#shared/engine/words.ts';

export interface Option {
  value: Json;
  label: string;
}

export interface Property {
  key: string;
  label: string;
  shape: Shape;
}

/** Children are functions, because a schema may refer to itself. */
type Kind =
  | { kind: 'text'; long: boolean; suggest: readonly string[]; least: number; most?: number }
  | { kind: 'number'; whole: boolean; min?: number; max?: number }
  | { kind: 'boolean' }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'fixed'; value: Json }
  | { kind: 'object'; tuple: boolean; properties: () => Property[] }
  | { kind: 'record'; keys: Shape; item: () => Shape }
  | { kind: 'list'; least: number; most: number; item: () => Shape }
  | { kind: 'union'; variants: () => Shape[] }
  | { kind: 'any' };

/** A JSON Schema, reduced to the few cases that a form draws. */
export type Shape = Kind & {
  title?: string;
  description?: string;
  preset?: Json;
  hidden: boolean;
  optional: boolean;
  nullable: boolean;
};

export type ShapeOf<K extends Kind['kind']> = Extract<Shape, { kind: K }>;

export interface FieldProps<S extends Shape = Shape> {
  shape: S;
  label: string;
  value: Json | undefined;
  onchange: (value: Json | undefined) => void;
}

/** `lesserArtefact` and `lesser-artefact` read "Lesser artefact". */
export function labelOf(key: string): string {
  return capitalised(spaced(key).replace(/(?<=[a-z])[-_](?=[a-z])/g, ' '));
}

export const listOf = (value: Json | undefined): readonly Json[] =>
  typeof value === 'object' && value !== null && !isObject(value) ? value : [];
export const objectOf = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

const textOf = (value: Json | undefined) => (typeof value === 'string' ? value : undefined);
const boundOf = (value: Json | undefined) =>
  typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
const optionOf = (value: Json): Option => ({
  value,
  label: labelOf(textOf(value) ?? JSON.stringify(value)),
});

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function shapeOf(root: FormSchema, choices: Choices): Shape {
  function read(source: Json | undefined, optional = false, nullable = false): Shape {
    const { $ref, anyOf, oneOf, ...node } = objectOf(source);
    if (typeof $ref === 'string') {
      const target = objectOf(valueAt(root, $ref.split('/').slice(1)));
      return read({ ...target, ...node }, optional, nullable);
    }
    const types = listOf(node.type).map((type) => ({ type }));
    const all = types.length ? types : listOf(anyOf ?? oneOf).map(objectOf);
    const variants = all.filter(({ type }) => type !== 'null');
    nullable ||= variants.length < all.length;
    if (variants.length === 1) {
      return read({ ...variants[0], ...node, type: variants[0]?.type }, optional, nullable);
    }
    return {
      ...(variants.length ? union(variants) : kindOf(node)),
      title: textOf(node.title),
      description: textOf(node.description),
      preset: node.default,
      hidden: node.hidden === true,
      optional,
      nullable,
    };
  }

  function union(nodes: readonly JsonObject[]): Kind {
    const variants = once(() => nodes.map((node) => read(node)));
    if (!nodes.every((node) => 'const' in node || 'enum' in node))
      return { kind: 'union', variants };
    const values = nodes.flatMap((node) =>
      node.const === undefined ? listOf(node.enum) : [node.const],
    );
    return { kind: 'choice', options: values.map(optionOf) };
  }

  function object(
    entries: [string, Json | undefined][],
    required: readonly Json[],
    tuple: boolean,
  ): Kind {
    const property = ([key, node]: [string, Json | undefined]): Property => {
      const shape = read(node, !tuple && !required.includes(key));
      return { key, label: shape.title ?? (tuple ? String(Number(key) + 1) : labelOf(key)), shape };
    };
    return { kind: 'object', tuple, properties: once(() => entries.map(property)) };
  }

  function kindOf(node: JsonObject): Kind {
    if (node.const !== undefined) return { kind: 'fixed', value: node.const };
    if (node.enum) return { kind: 'choice', options: listOf(node.enum).map(optionOf) };
    if (node.type === 'string' && typeof node.ref === 'string') {
      const options = (choices[node.ref] ?? []).map(({ id, label }) => ({ value: id, label }));
      return { kind: 'choice', options };
    }
    switch (node.type) {
      case 'string':
        return {
          kind: 'text',
          long: node.long === true,
          suggest: listOf(node.suggest).map(String),
          least: boundOf(node.minLength) ?? 0,
          most: boundOf(node.maxLength),
        };
      case 'integer':
      case 'number':
        return {
          kind: 'number',
          whole: node.type === 'integer',
          min: boundOf(node.minimum),
          max: boundOf(node.maximum),
        };
      case 'boolean':
        return { kind: 'boolean' };
      case 'array':
        if (node.prefixItems) return object(Object.entries(listOf(node.prefixItems)), [], true);
        return {
          kind: 'list',
          least: boundOf(node.minItems) ?? 0,
          most: boundOf(node.maxItems) ?? Infinity,
          item: once(() => read({ suggest: node.suggest, ref: node.ref, ...objectOf(node.items) })),
        };
      case 'object':
        return node.properties
          ? object(Object.entries(objectOf(node.properties)), listOf(node.required), false)
          : record(node);
      default:
        return { kind: 'any' };
    }
  }

  /** A record whose keys are all known is drawn as an object. */
  function record({ propertyNames, additionalProperties, required }: JsonObject): Kind {
    const keys = listOf(objectOf(propertyNames).enum).map(String);
    const item = once(() => read(additionalProperties));
    if (keys.length && (required || item().kind === 'number')) {
      return object(
        keys.map((key) => [key, additionalProperties]),
        listOf(required),
        false,
      );
    }
    return { kind: 'record', keys: read(propertyNames), item };
  }

  return read(root);
}

/** The schema of the part of a document at `path`. */
export function schemaAt(root: FormSchema, path: readonly string[]): FormSchema {
  const part = path.reduce(
    (node, key) => objectOf(valueAt(node, ['properties', key]) ?? node.additionalProperties),
    root,
  );
  return { ...part, $defs: root.$defs };
}

export function isScalar({ kind }: Shape): boolean {
  return kind === 'text' || kind === 'number' || kind === 'boolean' || kind === 'choice';
}

/** Small enough for a cell of a grid. */
export function isFlat(shape: Shape): boolean {
  return isScalar(shape) || (shape.kind === 'list' && isScalar(shape.item()));
}

export function shownOf(shape: ShapeOf<'object'>): Property[] {
  return shape.properties().filter(({ shape: { hidden, kind } }) => !hidden && kind !== 'fixed');
}
