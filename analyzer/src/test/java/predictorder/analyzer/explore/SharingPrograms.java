package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Generates a few concurrent tasks that share state in the ways that a record of accesses could miss. */
final class SharingPrograms {
    /** Each kind of state: its declaration, what shows it at the end, and the statements that use it. */
    private record State(String declaration, String result, List<String> uses) {}

    private static final List<State> STATES = List.of(
            state(
                    "let x = 0;",
                    "x",
                    "x = #",
                    "x = 1",
                    "x++",
                    "x--",
                    "x = x * 2 + #",
                    "seen(x)",
                    "if (x) seen('set')",
                    "seen(x++)"),
            state(
                    "const o = { a: 0 };",
                    "JSON.stringify(o)",
                    "o.a = #",
                    "o.a = 1",
                    "o.k# = 1",
                    "delete o.a",
                    "seen(o.a)",
                    "seen('k1' in o)",
                    "seen(Object.keys(o))",
                    "Object.assign(o, { b: # })",
                    "seen({ ...o }.k2)",
                    "o[#] = 1",
                    "Object.freeze(o)"),
            state(
                    "const p = {}, c = Object.create(p), n = Object.create(null);",
                    "c.v, n.v",
                    "p.v = #",
                    "c.v = #",
                    "seen(c.v)",
                    "n.v = #",
                    "Object.setPrototypeOf(c, { v: 9 })",
                    "for (const k in c) seen(k)",
                    "seen(n.v)"),
            state(
                    "const a = [5];",
                    "a.join()",
                    "a.push(#)",
                    "a[#] = #",
                    "seen(a.length)",
                    "seen(a.pop())",
                    "seen(a.shift())",
                    "a.length = 0",
                    "seen(a[1])",
                    "a.unshift(#)",
                    "a.reverse()",
                    "seen(a.includes(1))",
                    "seen([...a])",
                    "a.fill(#)",
                    "a.sort()",
                    "a.splice(0, 1, #)"),
            state(
                    "const m = new Map([[1, 0]]);",
                    "[...m].join(';')",
                    "m.set(#, #)",
                    "m.set(1, #)",
                    "m.delete(1)",
                    "seen(m.size)",
                    "seen(m.get(1))",
                    "seen(m.has(2))",
                    "m.clear()",
                    "m.forEach((v) => seen(v))",
                    "seen(m.keys().next().value)"),
            state(
                    "const s = new Set(), it = s.values();",
                    "s.size",
                    "s.add(#)",
                    "s.delete(1)",
                    "seen(it.next().value)",
                    "seen([...s])"),
            state(
                    "const re = /./g;",
                    "re.lastIndex",
                    "seen(re.exec('abcd'))",
                    "re.lastIndex = #",
                    "/(#)/.test('123')",
                    "seen(RegExp.$1)"),
            state(
                    "const g = (function* () { yield 1; yield 2; yield 3; })(), ai = [1, 2, 3].values();",
                    "0",
                    "seen(g.next().value)",
                    "g.return()",
                    "seen(ai.next().value)",
                    "for (const v of g) { seen(v); break; }"),
            state(
                    "const ag = (async function* () { yield 1; await nap(); yield 2; })();",
                    "0",
                    "seen((await ag.next()).value)",
                    "ag.next()"),
            state(
                    "let open, fail, y = ''; const gate = new Promise((a, b) => { open = a; fail = b; }); gate.catch(() => {}); setTimeout(open, 500, 0);",
                    "y",
                    "open(#)",
                    "fail(#)",
                    "seen(await gate.catch((e) => -e))",
                    "gate.then(() => { y += #; }, () => {})",
                    "seen(await Promise.race([gate, 7]).catch(() => 0))",
                    "{ await gate.catch(() => {}); y += #; }",
                    "y += #"),
            state(
                    "const q = [nap().then(() => 1), nap().then(() => 2)]; let z = '';",
                    "z",
                    "z += await q[0]",
                    "z += await Promise.race(q)",
                    "{ await Promise.all(q); z += #; }",
                    "queueMicrotask(() => { z += #; })",
                    "process.nextTick(() => { z += #; })"),
            state(
                    "let fired = 0; const t = setTimeout(() => { fired = 1; }, 50);",
                    "fired",
                    "clearTimeout(t)",
                    "seen(fired)",
                    "t.refresh()",
                    "t.unref()"),
            state(
                    "const bus = new (require('events'))();",
                    "bus.listenerCount('e')",
                    "bus.on('e', () => seen('on#'))",
                    "bus.once('e', () => seen('once#'))",
                    "bus.emit('e')",
                    "bus.removeAllListeners('e')"),
            state(
                    "const fs = require('fs'); fs.writeFileSync('/tmp/f', '0'); fs.writeFileSync('/tmp/g', '0');",
                    "fs.readFileSync('/tmp/f', 'utf8')",
                    "fs.writeFileSync('/tmp/f', '#')",
                    "fs.appendFileSync('/tmp/f', '#')",
                    "seen(fs.readFileSync('/tmp/f', 'utf8'))",
                    "seen(await fs.promises.readFile('/tmp/f', 'utf8'))",
                    "await fs.promises.writeFile('/tmp/g', '#')"),
            state(
                    "const d = new Date(0), u = new Uint8Array(2);",
                    "+d, u.join()",
                    "d.setTime(#)",
                    "seen(+d)",
                    "u[0] = #",
                    "seen(u[0])",
                    "u.fill(#)"),
            state(
                    "class K { #v = 0; get v() { return this.#v; } set v(n) { this.#v = n; } } const k = new K();",
                    "k.v, globalThis.w",
                    "k.v = #",
                    "seen(k.v)",
                    "globalThis.w = #",
                    "seen(typeof w)"),
            state(
                    "let left = 3; const tally = { n: 0 };",
                    "left, tally.n",
                    "if (--left === 0) seen('last')",
                    "if (left-- < 3) seen('late')",
                    "{ tally.n += #; if (tally.n >= 3) seen('full'); }",
                    "{ tally.n++; if (2 == tally.n) console.log('second#'); }",
                    "left -= #",
                    "if (!--left) seen('none')",
                    "tally.n--",
                    "{ tally.n++; if (tally.n === left) seen('met'); }"),
            state(
                    "let done = 0; const arrive = (seen) => { if (++done === 2) seen('two'); };",
                    "0",
                    "arrive(seen)",
                    "arrive(console.log)"),
            state(
                    "let late = Promise.resolve();",
                    "late.catch(() => {}) && 0",
                    "late = Promise.reject(#)",
                    "late.catch(() => {})",
                    "seen(#)"),
            state(
                    "const table = {}, byId = new Map(), id = 'k' + Math.floor(Math.random() * 2);",
                    "table.k0, byId.get('k0')",
                    "table[id] = #",
                    "table.k0 = #",
                    "seen(table[id])",
                    "seen(table.k1)",
                    "byId.set(id, #)",
                    "byId.set('k0', #)",
                    "seen(byId.get(id))",
                    "seen(byId.size)"),
            state(
                    "const coin = Math.random();",
                    "0",
                    "if (coin < 0.5) seen('heads')",
                    "if (coin < 0.3) await nap()",
                    "if (Math.random() < 0.5) console.log('luck#')"),
            state(
                    "",
                    "0",
                    "console.log('line#')",
                    "console.log('same')",
                    "console.count()",
                    "process.stdout.write('#')",
                    "process.stdout.write('#\\n', () => seen('sent'))",
                    "console.group()",
                    "process.exitCode = #"));

    private static final List<String> PAUSES = List.of(
            "await nap()",
            "await nap()",
            "await nap()",
            "await nap()",
            "await nap()",
            "await null",
            "await new Promise((r) => setTimeout(r, 40))",
            "await new Promise((r) => setTimeout(r, 300))",
            "await new Promise(setImmediate)");

    private final Random random;

    private SharingPrograms(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    private static State state(String declaration, String result, String... uses) {
        return new State(declaration, result, List.of(uses));
    }

    static String of(long seed) {
        return new SharingPrograms(seed).program();
    }

    private String program() {
        List<State> shared = new ArrayList<>(STATES);
        Collections.shuffle(shared, random);
        shared = shared.subList(0, 1 + random.nextInt(2));
        StringBuilder text =
                new StringBuilder("const nap = () => new Promise((r) => setTimeout(r, Math.random() * 100));\n");
        shared.forEach(state -> text.append(state.declaration).append('\n'));
        text.append(
                "const task = async (body) => { const notes = []; await body((v) => notes.push(String(v))); return notes; };\n");
        text.append("const tasks = [\n");
        int tasks = 2 + random.nextInt(2);
        for (int task = 1; task <= tasks; task++) {
            text.append("  task(async (seen) => {");
            for (int step = tasks == 3 && task > 1 ? 1 : 1 + random.nextInt(2); step > 0; step--) {
                text.append(' ').append(pick(PAUSES)).append(';');
                for (int use = 1 + random.nextInt(2); use > 0; use--) {
                    text.append(' ')
                            .append(pick(pick(shared).uses).replace("#", Integer.toString(task)))
                            .append(';');
                }
            }
            text.append(" }),\n");
        }
        String results = random.nextBoolean() ? "" : ", " + pick(shared).result;
        String ending = pick(List.of(
                "Promise.all(tasks).then((all) => console.log(all.join('|')%s));",
                "Promise.all(tasks).then((all) => { if (all.join('').length %% 2) throw new Error([all%s].join()); });",
                "Promise.allSettled(tasks).then((all) => console.log(all.map((each) => each.value).join('|')%s));",
                "(async () => { for (const each of tasks) console.log(String(await each)%s); })();"));
        return text.append("];\n").append(ending.formatted(results)).toString();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
