// Sizes and dates, as a reader would say them.

export function size(bytes: number, language: string): string {
  const [unit, name] = bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
  return `${(bytes / unit).toLocaleString(language, { maximumFractionDigits: 1 })} ${name}`;
}

export function day(secondsSince1970: number, language: string): string {
  return new Date(secondsSince1970 * 1000).toLocaleDateString(language, { dateStyle: "long" });
}
