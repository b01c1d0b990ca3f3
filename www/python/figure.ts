// What a figure of the Python package runs in the notebook's page.
import type { Report } from "../index.js";

const TAG = "knight-tour";
const FAULTS_LISTED = 5;

interface Model<State> {
  get<Name extends keyof State>(name: Name): State[Name];
}

interface Rendering {
  model: Model<{ script: string; attributes: Record<string, string | boolean>; height: number }>;
  host: { getModel(reference: string): Promise<Model<{ source: string }>> };
  el: HTMLElement;
}

async function runScript({ model, host }: Rendering): Promise<void> {
  const source = (await host.getModel(model.get("script"))).get("source");
  if (customElements.get(TAG)) return;
  // Unlike an import, this runs at once, so that the next figure finds the element defined.
  document.head.append(Object.assign(document.createElement("script"), { text: source }));
}

const withText = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

function faultsIn(detail: unknown): HTMLElement[] {
  const reports: Report[] = Array.isArray(detail) ? detail : [];
  const messages = reports.flatMap(({ faults }) => faults.map(({ message }) => message));
  const listed = messages.slice(0, FAULTS_LISTED);
  if (listed.length < messages.length) listed.push("Step through the figure to see the rest.");
  return listed.map((message) => withText("li", message));
}

async function render(rendering: Rendering): Promise<void> {
  const { model, el } = rendering;
  await runScript(rendering);
  const figure = document.createElement(TAG);
  const known: string[] = Reflect.get(figure.constructor, "observedAttributes");
  for (const [name, value] of Object.entries(model.get("attributes"))) {
    if (!known.includes(name)) return el.append(withText("p", `A figure has no field “${name}”.`));
    Reflect.set(figure, name, value);
  }
  figure.style.height = `${model.get("height")}px`;
  // Otherwise JupyterLab takes the arrow keys, to move between cells.
  figure.dataset.lmSuppressShortcuts = "true";
  const faults = document.createElement("ol");
  figure.addEventListener("answer", (event) =>
    faults.replaceChildren(...faultsIn((event as CustomEvent).detail)),
  );
  el.append(figure, faults);
}

export default { render };
