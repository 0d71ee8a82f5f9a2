"use strict";

const tooltip = document.getElementById("why");

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// In a description, asterisks enclose words quoted from the text.
function described(description) {
  return description.split(/\*([^*]+)\*/).map((part, place) => (place % 2 ? element("em", "", part) : part));
}

function reasonRow({ contribution, description }, strongest) {
  const side = contribution > 0 ? "for" : "against";
  const bar = element("span", `bar ${side}`);
  bar.style.width = `${(100 * Math.abs(contribution)) / strongest}%`;
  const amount = element("span", side, (contribution > 0 ? "+" : "−") + Math.abs(contribution).toFixed(2));
  return element("p", "", amount, bar, element("span", "", ...described(description)));
}

function explain(sentence, total, asAsked, left) {
  const { rank, line, page, note, why } = JSON.parse(sentence.dataset.facts);
  const strongest = Math.max(...why.map((reason) => Math.abs(reason.contribution)));
  // A note tells of the length that the page was made for.
  const facts = [`rank ${asAsked ? rank : sentence.dataset.joins || rank} of ${total}`];
  facts.push(page ? `page ${page}` : `line ${line}`, ...(note && asAsked ? [note] : []));
  tooltip.replaceChildren(
    element("strong", "", sentence.classList.contains("chosen") ? "Chosen" : "Not chosen"),
    ...described(` · ${facts.join(" · ")}`),
    ...why.map((reason) => reasonRow(reason, strongest)),
  );
  tooltip.hidden = false;
  tooltip.style.left = "0";
  const box = sentence.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tooltip.offsetWidth - 8;
  const fitsBelow = box.bottom + tooltip.offsetHeight + 8 < innerHeight;
  tooltip.style.left = `${scrollX + Math.max(8, Math.min(left ?? box.left, room))}px`;
  tooltip.style.top = `${scrollY + (fitsBelow ? box.bottom + 6 : box.top - tooltip.offsetHeight - 6)}px`;
}

// A heading is bare when nothing chosen stands under it.
function markBareHeadings(article) {
  let open = [];
  for (const part of article.querySelectorAll("h1, h2, h3, h4, h5, h6, .chosen")) {
    if (part.classList.contains("chosen")) {
      open.forEach((heading) => heading.classList.remove("bare"));
    } else {
      part.classList.add("bare");
      open = [...open.filter((heading) => heading.tagName < part.tagName), part];
    }
  }
}

function enliven(article, slider, checkbox) {
  const sentences = [...article.querySelectorAll(".sentence")];
  const asked = new Set(article.querySelectorAll(".chosen"));
  const asAsked = () => slider.value === slider.defaultValue;

  slider.addEventListener("input", () => {
    for (const sentence of sentences) {
      const chosen = asAsked() ? asked.has(sentence) : Number(sentence.dataset.joins || Infinity) <= slider.valueAsNumber;
      sentence.classList.toggle("chosen", chosen);
      if (chosen) sentence.tabIndex = 0;
      else sentence.removeAttribute("tabindex");
    }
    article.querySelector("output b").textContent = slider.value;
    markBareHeadings(article);
  });
  checkbox.addEventListener("change", () => {
    markBareHeadings(article);
    article.classList.toggle("folded", checkbox.checked);
  });
  for (const kind of ["mouseover", "focusin"]) {
    article.addEventListener(kind, ({ target, clientX }) => {
      if (target.matches(".sentence")) explain(target, article.dataset.total, asAsked(), clientX && clientX - 40);
    });
  }
}

for (const article of document.querySelectorAll("article")) {
  const [slider, checkbox] = article.querySelectorAll("input");
  if (slider) enliven(article, slider, checkbox);
}
for (const kind of ["mouseout", "focusout"]) {
  addEventListener(kind, () => (tooltip.hidden = true));
}
addEventListener("keydown", ({ key }) => (tooltip.hidden ||= key === "Escape"));
