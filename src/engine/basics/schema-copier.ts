import { z } from "zod";

type Copier = (value: unknown) => unknown;

/** Whether the schema's values are never lists or objects, and so need no copy. */
function isPlain(schema: z.core.$ZodType): boolean {
  if (schema instanceof z.ZodOptional) return isPlain(schema.unwrap());
  if (schema instanceof z.ZodUnion) return schema.options.every(isPlain);
  return [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodEnum, z.ZodLiteral].some((kind) => schema instanceof kind);
}

function objectCopier(shape: z.ZodRawShape, start: () => Record<string, unknown>): Copier {
  const fields = Object.entries(shape).map(([key, schema]) => ({
    key,
    copyField: isPlain(schema) ? undefined : copierOf(schema),
  }));
  return (value) => {
    const copy = start();
    for (const { key, copyField } of fields) {
      const field = (value as Record<string, unknown>)[key]; // The value fits the schema.
      if (field !== undefined) copy[key] = copyField ? copyField(field) : field;
    }
    return copy;
  };
}

function copierOf(schema: z.core.$ZodType): Copier {
  if (isPlain(schema)) return (value) => value;
  if (schema instanceof z.ZodOptional) {
    const copy = copierOf(schema.unwrap());
    return (value) => (value === undefined ? undefined : copy(value));
  }
  if (schema instanceof z.ZodArray) {
    const copy = copierOf(schema.element);
    return (value) => (value as unknown[]).map(copy); // The value fits the schema.
  }
  if (schema instanceof z.ZodObject && !schema.def.catchall) return objectCopier(schema.shape, () => ({}));
  // Only parsing can tell which of several objects a value is, or apply a transform.
  return (value) => z.parse(schema, value);
}

/**
 * Returns a function that copies the fields which a shape declares, at every depth, and adds `type`. It gives what parsing
 * would, several times faster, because it trusts the value to fit.
 */
export function typedCopier(type: string, shape: z.ZodRawShape): (value: unknown) => { readonly type: string } {
  return objectCopier(shape, () => ({ type })) as (value: unknown) => { type: string }; // Each copy starts with a type.
}
