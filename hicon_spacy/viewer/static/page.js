// Sends each form to the API, and shows the HTML that comes back. The server escapes it.

const TYPING_PAUSE = 400; // ms
const NO_SERVER = "The server does not answer. Is `hicon serve` still running?";

function valueOf(field) {
  if (field.dataset.levels) return field.dataset.levels.split(" ")[field.value];
  if (field.type === "checkbox") return field.checked;
  return field.tagName === "SELECT" ? Number(field.value) : field.value;
}

function bodyOf(form) {
  const fields = [...form.querySelectorAll("[name]")];
  return JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, valueOf(field)])));
}

async function post(url, body) {
  try {
    const headers = { "Content-Type": "application/json", Accept: "text/html" };
    const reply = await fetch(url, { method: "POST", headers, body });
    return reply.ok ? { html: await reply.text() } : await reply.json();
  } catch {
    return { error: NO_SERVER };
  }
}

// A form has one request under way at most. If it is sent again meanwhile, the reply is dropped.
function connect(form) {
  const [status, alert, result] = [".status", ".error", ".result"].map((name) =>
    form.parentElement.querySelector(name),
  );
  let wanted, isBusy, shownText;

  function show({ html = "", error = "" }) {
    const text = form.elements.text?.value;
    const wasOpen = [...result.querySelectorAll("details")].map((details) => details.open);
    result.innerHTML = html;
    alert.textContent = error;
    if (text === shownText) {
      result.querySelectorAll("details").forEach((own, i) => (own.open = wasOpen[i] ?? own.open));
    }
    shownText = text;
  }

  async function send() {
    wanted = form.checkValidity() ? bodyOf(form) : null;
    if (isBusy) return;
    result.ariaBusy = isBusy = true;
    status.textContent = "Working…";
    let sent, answer;
    do {
      sent = wanted;
      answer = sent ? await post(form.action, sent) : {};
    } while (sent !== wanted);
    show(answer);
    result.ariaBusy = isBusy = false;
    status.textContent = answer.html ? "Done." : "";
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  let pause;
  form.addEventListener("input", ({ target }) => {
    clearTimeout(pause);
    if (target.tagName === "TEXTAREA") pause = setTimeout(send, TYPING_PAUSE);
    else if (!target.required) send();
  });
  form.addEventListener("click", ({ target }) => {
    if (!target.dataset.example) return;
    for (const [name, value] of Object.entries(JSON.parse(target.dataset.example))) {
      form.elements[name].value = value;
    }
    // Only its own button may start what can download a model.
    const slow = form.querySelector("[data-slow]");
    if (slow) slow.focus();
    else form.requestSubmit();
  });
}

function labelSlider(slider) {
  slider.ariaValueText = slider.nextElementSibling.value = valueOf(slider);
}

// The address holds the tab and the graph's word, so that Back retraces a walk.
function place() {
  const [name, word = ""] = location.hash.slice(1).split(/\/(.*)/);
  return { name, word: new URLSearchParams(`word=${word}`).get("word") };
}

function follow() {
  const { name, word } = place();
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === `#${name}`) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    document.querySelector(`${link.hash}-tab`).hidden = link !== current;
  }
  if (name === "graph" && word) {
    graph.elements.word.value = word;
    graph.requestSubmit();
    scrollTo(0, 0);
  }
}

document.querySelectorAll("form").forEach(connect);

const graph = document.querySelector("#graph-tab form");
graph.addEventListener("submit", () => {
  const word = graph.elements.word.value.toWellFormed();
  if (word !== place().word) history.pushState(null, "", `#graph/${encodeURIComponent(word)}`);
});

const slider = document.querySelector("[data-levels]");
slider.addEventListener("input", () => labelSlider(slider));
labelSlider(slider);

addEventListener("hashchange", follow);
follow();
if (!slider.form.elements.text.value) slider.form.querySelector("[data-example]").click();
else slider.form.requestSubmit();
