// Shows an internationalised host as it is written. Browsers only convert the other way.

const [BASE, MIN_THRESHOLD, MAX_THRESHOLD, SKEW, DAMP] = [36, 1, 26, 38, 700];
const DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";

/** For a host or an address that `URL` has accepted, which vouches for its Punycode. */
export function readable(address: string): string {
  return address.replace(/^(\w+:\/\/)?[^/]*/, (host) =>
    host.replace(/(?<=^|[./])xn--([\w-]+)/g, (_, label) => fromPunycode(label)),
  );
}

/** RFC 3492, section 6.2. */
function fromPunycode(label: string): string {
  const split = label.lastIndexOf("-");
  const letters = [...label.slice(0, Math.max(split, 0))];
  const digits = [...label.slice(split + 1)].map((digit) => DIGITS.indexOf(digit));
  let [code, place, bias] = [128, 0, 72];
  while (digits.length > 0) {
    let delta = 0;
    for (let [weight, step] = [1, BASE]; ; step += BASE) {
      const digit = digits.shift() ?? 0;
      const threshold = Math.min(Math.max(step - bias, MIN_THRESHOLD), MAX_THRESHOLD);
      delta += digit * weight;
      if (digit < threshold) break;
      weight *= BASE - threshold;
    }
    const length = letters.length + 1;
    bias = biasAfter(Math.floor(delta / (place === 0 ? DAMP : 2)), length);
    code += Math.floor((place + delta) / length);
    place = (place + delta) % length;
    letters.splice(place++, 0, String.fromCodePoint(code));
  }
  return letters.join("");
}

function biasAfter(damped: number, length: number): number {
  const span = BASE - MIN_THRESHOLD;
  let [delta, bias] = [damped + Math.floor(damped / length), 0];
  for (; delta > (span * MAX_THRESHOLD) / 2; bias += BASE) delta = Math.floor(delta / span);
  return bias + Math.floor(((span + 1) * delta) / (delta + SKEW));
}
