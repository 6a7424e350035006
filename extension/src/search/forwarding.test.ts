import { expect, test } from "vitest";
import { forwardingAddressIn } from "./forwarding.ts";

test.each([
  `<meta http-equiv="refresh" content="0;URL='https://a.example/?a=1&amp;b'">`,
  `<script>location.replace("https:\\/\\/a.example\\/?a\\x3d1\\u0026b")</script>`,
  `<script>var u = "https://a.example/?a=1&b";</script>`,
])("an engine's redirect page gives its destination: %s", (html) => {
  expect(forwardingAddressIn(html)).toBe("https://a.example/?a=1&b");
});
