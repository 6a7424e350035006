// The pages that the tests open. All of them were written for this purpose.

export const QUERY = "地震";

export const OPENING = [
  "地震は、地下の岩盤が断層に沿って急にずれることで起こります。震源が浅いほど揺れは強くなり、規模が同じでも、地盤の弱い地域では震度が大きくなります。",
  "震源が海底にある場合は、津波に注意が必要です。気象庁が警報を出したら、沿岸から離れて高台へ避難してください。大きな地震のあとには余震が続きます。",
  "建物の倒壊による被害を減らすには、耐震の基準を満たしているかを確認しておくことが大切です。背の高い家具は、倒れないように壁に留めておきましょう。",
];
export const SOUND_ENDING =
  "停電に備えて、水や電池の備蓄も欠かせません。防災の地図を見ながら、避難する場所と津波から逃げる方法を、ふだんから家族で話し合っておきましょう。";
export const PITCH =
  "そこでおすすめしたいのが、幸運を招く水晶のブレスレットです。いまなら初回限定で半額、送料無料、さらに全額返金保証つきです。今すぐお申し込みください。";
export const CLAIM =
  "この石の波動を浴びれば、どんな病気も必ず治ります。だるさや湿疹が出ても、それは毒素が出ている好転反応なので、薬はやめて続けてください。";
export const SLEEP = [
  "睡眠には、浅い眠りと深い眠りがあり、一晩のうちに交互に現れます。必要な睡眠の長さは年齢によって異なり、成人ではおおむね六時間から八時間とされています。",
  "夕方以降のカフェインや長い昼寝は、不眠の原因になることがあります。寝室の照明は暗くし、就寝と起床の時刻は、休日もなるべくそろえてください。",
  "眠れない状態が一か月以上続き、日中の眠気で生活に支障がある場合は、医療機関に相談してください。睡眠時無呼吸などの病気が見つかることもあります。",
];

const HEADLINES = [
  "今夜の試合は雨のため中止になりました。",
  "特急の運転は夕方に再開する見込みです。",
  "合唱の大会が来月この町で開かれます。",
];
/** Shows new text ten times a second. */
export const TICKER = `<div class="ticker"></div><script>
  let turn = 0;
  setInterval(() => {
    const headlines = ${JSON.stringify(HEADLINES)};
    document.querySelector(".ticker").textContent = headlines[turn % 3] + String.fromCharCode(0x4e00 + turn++);
  }, 100);
</script>`;

export const paragraphs = (texts) => texts.map((text) => `<p>${text}</p>`).join("\n");

export function article(
  texts,
  { lang = "ja", title = "読みもの", head = "", before = "", after = "" } = {},
) {
  return `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>${title}</title>${head}
<style>body { max-width: 40em; margin: 2em auto; font: 17px/1.9 sans-serif }</style></head>
<body>${before}<article>${paragraphs(texts)}</article>${after}</body></html>`;
}

export const sound = (extras?) => article([...OPENING, SOUND_ENDING], extras);
export const pitch = (extras?) => article([...OPENING, PITCH], extras);
export const claim = (extras?) => article([...OPENING, CLAIM], extras);
export const link = (url, attributes = "") => `<nav><a href="${url}" ${attributes}>次へ</a></nav>`;
