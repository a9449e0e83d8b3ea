import { z } from "zod";
import { mapped } from "./lists.js";

type Schema = z.core.$ZodType;

/** Whether the schema's values are never lists or objects, and so need no copy. */
function isPlain(schema: Schema): boolean {
  if (schema instanceof z.ZodUnion) return schema.options.every(isPlain);
  return [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodEnum, z.ZodLiteral].some((kind) => schema instanceof kind);
}

/** A union's one option that is not plain, if it has only one. */
function loneOptionToCopy(schema: Schema): Schema | undefined {
  const options = schema instanceof z.ZodUnion ? schema.options.filter((option) => !isPlain(option)) : [];
  return options.length === 1 ? options[0] : undefined;
}

/** Returns the source of an expression that copies `value`. It adds to `parsed` the schemas that it has to call. */
function sourceOfCopy(schema: Schema, value: string, parsed: Schema[]): string {
  if (isPlain(schema) || schema instanceof z.ZodUnknown) return value;
  if (schema instanceof z.ZodReadonly) return sourceOfCopy(schema.unwrap(), value, parsed);
  if (schema instanceof z.ZodOptional)
    return `${value} === undefined ? undefined : ${sourceOfCopy(schema.unwrap(), value, parsed)}`;
  // Any other list goes through `mapped`, so that it is the same kind of array whether or not it is empty.
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodNumber) return `${value}.slice()`;
  if (schema instanceof z.ZodArray)
    return `mapped(${value}, (item) => (${sourceOfCopy(schema.element, "item", parsed)}))`;
  if (schema instanceof z.ZodObject && !schema.def.catchall)
    return `{ ${sourceOfFields(schema.shape, value, parsed)} }`;
  if (schema instanceof z.ZodRecord && isPlain(schema.valueType)) return `{ ...${value} }`;
  const lone = loneOptionToCopy(schema);
  if (lone) return `typeof ${value} === "object" ? ${sourceOfCopy(lone, value, parsed)} : ${value}`;
  // Only parsing can tell which of several objects a value is, or apply a transform.
  return `parsed[${parsed.push(schema) - 1}].parse(${value})`;
}

function sourceOfFields(shape: z.ZodRawShape, value: string, parsed: Schema[]): string {
  const fields = Object.entries(shape).map(([name, schema]) => {
    const key = JSON.stringify(name);
    const field = `${key}: ${sourceOfCopy(schema, `${value}[${key}]`, parsed)}`;
    // The first value is overwritten. It shows V8 a fraction now, as a rare one later would make it compile the rules again.
    return schema instanceof z.ZodNumber && !schema.isInt ? `${key}: 0.5, ${field}` : field;
  });
  return fields.join(", ");
}

/**
 * Returns a function that copies the fields which a shape declares, at every depth, and no others. It trusts the value to
 * fit. A field that is missing is `undefined` in the copy, and one that is `z.unknown()` is shared with it. With a `type`,
 * every copy starts with that field.
 *
 * The function is compiled from the shape, as zod's own parsers are. A loop over the fields would be several times slower,
 * and its copies would differ in V8's hidden classes, which slows every rule that reads them.
 */
export function copierOf<Value>(shape: z.ZodRawShape): (value: Value) => Value;
export function copierOf<Value>(shape: z.ZodRawShape, type: string): (value: Value) => Value & { type: string };
export function copierOf<Value>(shape: z.ZodRawShape, type?: string): (value: Value) => Value {
  const parsed: Schema[] = [];
  const source = `return (value) => ({ ${type ? "type, " : ""}${sourceOfFields(shape, "value", parsed)} });`;
  return new Function("parsed", "mapped", "type", source)(parsed, mapped, type);
}

/** As `copierOf`, but the copy shares every field's value. It stands in for a spread where that is made very often. */
export function shallowCopierOf<Value>(fields: readonly string[]): (value: Value) => Value {
  return copierOf(Object.fromEntries(fields.map((field) => [field, z.unknown()])));
}
