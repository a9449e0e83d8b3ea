import { z } from "zod";
import { mapped } from "./lists.js";

type Schema = z.core.$ZodType;

/** Whether the schema's values are never lists or objects, and so need no copy. */
function isPlain(schema: Schema): boolean {
  if (schema instanceof z.ZodUnion) return schema.options.every(isPlain);
  return [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodEnum, z.ZodLiteral].some((kind) => schema instanceof kind);
}

/** Returns the source of an expression that copies `value`. It adds to `parsed` the schemas that it has to call. */
function sourceOfCopy(schema: Schema, value: string, parsed: Schema[]): string {
  if (isPlain(schema) || schema instanceof z.ZodUnknown) return value;
  if (schema instanceof z.ZodReadonly) return sourceOfCopy(schema.unwrap(), value, parsed);
  if (schema instanceof z.ZodOptional)
    return `${value} === undefined ? undefined : ${sourceOfCopy(schema.unwrap(), value, parsed)}`;
  if (schema instanceof z.ZodArray && isPlain(schema.element)) return `${value}.slice()`;
  if (schema instanceof z.ZodArray)
    return `mapped(${value}, (item) => (${sourceOfCopy(schema.element, "item", parsed)}))`;
  if (schema instanceof z.ZodObject && !schema.def.catchall)
    return `{ ${sourceOfFields(schema.shape, value, parsed)} }`;
  if (schema instanceof z.ZodRecord && isPlain(schema.valueType)) return `{ ...${value} }`;
  // Only parsing can tell which of several objects a value is, or apply a transform.
  return `parsed[${parsed.push(schema) - 1}].parse(${value})`;
}

function sourceOfFields(shape: z.ZodRawShape, value: string, parsed: Schema[]): string {
  const fields = Object.entries(shape).map(([name, schema]) => {
    const key = JSON.stringify(name);
    return `${key}: ${sourceOfCopy(schema, `${value}[${key}]`, parsed)}`;
  });
  return fields.join(", ");
}

/**
 * Returns a function that copies the fields which a shape declares, at every depth, and no others. It trusts the value to
 * fit. A field that is missing is `undefined` in the copy, and one that is `z.unknown()` is shared with it.
 *
 * The function is compiled from the shape, as zod's own parsers are. A loop over the fields would be several times slower,
 * and its copies would differ in V8's hidden classes, which slows every rule that reads them.
 */
export function copierOf<Value>(shape: z.ZodRawShape): (value: Value) => Value {
  const parsed: Schema[] = [];
  const source = `return (value) => ({ ${sourceOfFields(shape, "value", parsed)} });`;
  return new Function("parsed", "mapped", source)(parsed, mapped);
}

/** As `copierOf`, but the copy shares every field's value. It stands in for a spread where that is made very often. */
export function shallowCopierOf<Value>(fields: readonly string[]): (value: Value) => Value {
  return copierOf(Object.fromEntries(fields.map((field) => [field, z.unknown()])));
}
