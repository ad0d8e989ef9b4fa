import { type Trial, valueOf } from './trials';

/** A JSON string is a TOML string too, so only tables need rewriting. */
function inToml(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) {
    const members = Object.entries(value).map(([key, member]) => `${key} = ${inToml(member)}`);
    return `{ ${members.join(', ')} }`;
  }
  if (value.every((item) => typeof item !== 'object')) return `[${value.map(inToml).join(', ')}]`;
  return `[\n${value.map((row) => `  ${inToml(row)},\n`).join('')}]`;
}

/** A trial that the engine has accepted, as a file for the start page or for `--rules`. */
export function rulesetFile({ rules, changes }: Trial): string {
  const lines = Object.entries(changes).map(([key, words]) => `${key} = ${inToml(valueOf(words))}\n`);
  return `format = 1\nkind = "ruleset"\nbase = ${inToml(rules)}\n\n${lines.join('')}`;
}
