/** Each certificate activity by pointer, by touch and by keyboard. */
import { placeOf, vertex } from "./support/board.ts";
import { dragByMouse, PHONE, pressKeys, tabTo } from "./support/input.ts";
import { button, expect, expectSolved, test, valueIn } from "./support/site.ts";

const tag = (name, attributes) => `<playproof-${name} ${attributes}></playproof-${name}>`;

/** Each does the same four things: touches a vertex or an edge, presses a button, or gives a number. */
function pointing(page, widget, press) {
  const board = widget.getByRole("application");
  const at = ({ x, y }) => (press === "tap" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return {
    vertex: (label) => vertex(board, label)[press](),
    async edge(ends) {
      const [from, to] = await Promise.all(ends.map((label) => placeOf(board, label)));
      await at({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    },
    button: (name) => button(widget, name)[press](),
    async number(text) {
      await widget.locator(".field input").fill(text);
      await button(widget, "Set")[press]();
    },
  };
}

function typing(page, widget) {
  async function reach(target) {
    await widget.locator(".frame").focus();
    await tabTo(page, target);
  }
  async function touch(label) {
    await reach(widget.getByRole("application"));
    await pressKeys(page, label, "Enter");
  }
  return {
    vertex: touch,
    edge: ([from, to]) => touch(from).then(() => touch(to)),
    button: (name) => reach(button(widget, name)).then(() => page.keyboard.press("Enter")),
    number: (text) => pressKeys(page, ...text, "Enter"),
  };
}

/** "a" is a vertex, "a-b" an edge, "=3" a number, and anything longer a button. */
async function follow(hand, script) {
  for (const step of script.split(", ")) {
    if (step.length === 1) await hand.vertex(step);
    else if (step.startsWith("=")) await hand.number(step.slice(1));
    else if (/^.-.$/.test(step)) await hand.edge(step.split("-"));
    else await hand.button(step);
  }
  await hand.button("Check");
}

const TRIANGLE = 'graph="s@0,4 a@4,0 t@8,4 s-a:1 a-t:2 s-t:4"';
const PIPES = 'graph="s@0,4 a@4,0 t@8,4 s->a:3 a->t:2 s->t:1"';

const GAMES = [
  ["spanning-tree", `${TRIANGLE} method="kruskal"`, "s-a, a-t"],
  ["shortest-path", TRIANGLE, "s, a, t, Distances, s, =0, a, =1, t, =3"],
  ["shortest-path", `${TRIANGLE} method="dijkstra"`, "s, =1, =4, a, =3, t, Your path, s, a, t"],
  ["flow", PIPES, "s-a, =2, a-t, =2, s-t, =1, Your cut, s, a"],
  ["flow", `${PIPES} method="augmenting"`, "s, t, =1, Residual graph, s, a, t, =2, Your cut, s, a"],
  ["matching", 'graph="a-x b-x c-x c-y"', "a-x, c-y, Your cover, x, c"],
  ["matching", 'graph="a-x b-x b-y" method="augmenting"', "Prove it by Hall’s set, a, x, b, y"],
  ["hamilton", 'graph="K2,3"', "No: by cases, c, d, e"],
  ["isomorphism", 'graph="a-b-c" other="y-x-z"', "a, y, b, x, c, z"],
  ["poset", 'graph="divisors-6"', "1, 2, 6, Group 2, 3, Your antichain, 2, 3"],
];

const HANDS = [
  ["mouse", {}, (page, widget) => pointing(page, widget, "click")],
  ["touch", PHONE, (page, widget) => pointing(page, widget, "tap")],
  ["keyboard", {}, typing],
];

for (const [means, device, handFor] of HANDS) {
  test.describe(`by ${means}`, () => {
    test.use(device);
    for (const [name, attributes, script] of GAMES) {
      test(`${name}: ${script}`, async ({ page, embed }) => {
        const widget = await embed(tag(name, attributes));
        await follow(handFor(page, widget), script);
        await expectSolved(widget);
        expect((await valueIn(widget)).attempt.help.wrong).toBeUndefined();
      });
    }
  });
}

test("one graph is dragged on to the other, and a vertex is dragged off again", async ({
  page,
  embed,
}) => {
  const widget = await embed(tag("isomorphism", 'graph="a-b-c" other="y-x-z"'));
  const board = widget.getByRole("application");
  const home = await placeOf(board, "a");
  const drag = async (label, to) => dragByMouse(page, await placeOf(board, label), to);
  await drag("a", await placeOf(board, "x"));
  await expect(widget.getByLabel("Your map")).toHaveValue("a → x");
  await drag("a", home);
  await expect(widget.getByLabel("Your map")).toHaveValue("");
  for (const [from, to] of ["ay", "bx", "cz"]) await drag(from, await placeOf(board, to));
  await button(widget, "Check").click();
  await expectSolved(widget);
});

test("an invariant is chosen and worked out, and what is typed outlives a reload", async ({
  page,
  embed,
}) => {
  const widget = await embed(tag("isomorphism", 'graph="prism" other="K3,3"'));
  await button(widget, "No: an invariant").click();
  await widget.getByLabel("What differs").selectOption("Number of triangles");
  await widget.getByLabel("On the left", { exact: true }).fill("2");
  await page.reload();
  await widget.getByLabel("On the right", { exact: true }).fill("0");
  await button(widget, "Check").click();
  await expectSolved(widget);
});

test("a graph that is collected twice is shown its map", async ({ embed }) => {
  const widget = await embed(tag("construct", 'vertices="3" connected="true" every="true"'));
  const positions = [
    [200, 200],
    [600, 200],
    [400, 600],
  ];
  async function offer(...edges) {
    await widget.evaluate((element, move) => element.play(move), {
      type: "replace",
      positions,
      edges,
    });
    await button(widget, "Add this graph").click();
  }
  await offer([0, 1], [1, 2]);
  await offer([0, 1], [0, 2]);
  await expect(widget.locator(".status")).toContainText("your graph 1 again, by the map a → b");
  await button(widget, "That is all").click();
  await expect(widget.locator(".status")).toContainText("at least one more");
  await offer([0, 1], [0, 2], [1, 2]);
  await button(widget, "That is all").click();
  await expectSolved(widget);
  expect((await valueIn(widget)).attempt.help.wrong).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a number is typed straight after a tap, and is taken without Set", async ({
    page,
    embed,
  }) => {
    const widget = await embed(tag("flow", PIPES));
    const hand = pointing(page, widget, "tap");
    await follow(
      { ...hand, number: (text) => page.keyboard.type(text) },
      "s-a, =2, a-t, =2, s-t, =1, Your cut, s, a",
    );
    await expectSolved(widget);
  });
});
