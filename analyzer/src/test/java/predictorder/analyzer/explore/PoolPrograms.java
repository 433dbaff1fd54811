package predictorder.analyzer.explore;

import java.util.List;
import java.util.Random;

/**
 * Generates jobs that can fail and that run all at once, in batches or in a pool. Most keep to themselves. In the
 * others something leaks, often only when two jobs each take an unusual course.
 */
final class PoolPrograms {
    private static final String PRELUDE = """
            const nap = () => new Promise((r) => setTimeout(r, Math.random() * 100));
            const items = Array.from({ length: %d }, (_, i) => i), results = [], byId = new Map(), log = [];
            const state = {}, running = new Set(), shared = Math.random();
            let started = 0, done = 0, failures = 0, total = 0, flag = false, box = null;
            """;

    /** Each defines {@code all}, which runs {@code job} on the items. In it, # stands for the number of workers. */
    private static final List<String> SCHEDULERS = List.of(
            "const all = () => Promise.all(items.map(job));",
            "const all = () => Promise.allSettled(items.map(job));",
            """
            const group = (part) => Promise.all(part.map(job));
            const all = () => Promise.all([group(items.slice(0, #)), group(items.slice(#))]);""",
            """
            const all = () => {
              const jobs = items.map(job);
              Promise.allSettled(jobs.slice(0, #)).then(() => { flag = true; });
              return Promise.all(jobs);
            };""",
            """
            const all = async () => {
              let last;
              for (let i = 0; i < items.length; i += #) last = await Promise.all(items.slice(i, i + #).map(job));
              return last;
            };""",
            """
            let next = 0;
            const worker = async () => {
              let own = 0;
              while (next < items.length) { await job(next++); own++; }
              return own;
            };
            const all = () => Promise.all(Array.from({ length: # }, worker));""",
            """
            const all = async () => {
              const queue = [...items], out = [];
              const worker = async (id) => { while (queue.length) { const i = queue.shift(); out[i] = await job(i); } };
              await Promise.all(Array.from({ length: # }, (_, id) => worker(id)));
              return out;
            };""",
            """
            const cursor = items.values();
            const worker = async () => { for (const i of cursor) await job(i); };
            const all = () => Promise.all(Array.from({ length: # }, worker));""",
            """
            let active = 0;
            const waiting = [];
            const launch = async (i, resolve) => {
              active++;
              const result = job(i);
              resolve(result);
              try { await result; } catch {}
              active--;
              waiting.shift()?.();
            };
            const limit = (i) => new Promise((r) => (active < # ? launch(i, r) : waiting.push(() => launch(i, r))));
            const all = () => Promise.all(items.map(limit));""",
            """
            let free = #;
            const sleepers = [];
            const guarded = async (i) => {
              if (free > 0) free--; else await new Promise((r) => sleepers.push(r));
              try { return await job(i); } finally { if (sleepers.length) sleepers.shift()(); else free++; }
            };
            const all = () => Promise.all(items.map(guarded));""",
            """
            const all = () => new Promise((resolve) => {
              let next = 0, left = items.length;
              const pump = () => { if (next < items.length) job(next++).then(() => (--left ? pump() : resolve([]))); };
              for (let i = 0; i < #; i++) pump();
            });""");

    /** Each waits, and may set {@code failed} or leave a use behind. */
    private static final List<String> WORK = List.of(
            "await nap();",
            "await nap();",
            "await nap(); if (i === @) await nap();",
            "await nap(); failed = i % 2 === 0 && Math.random() < 0.5;",
            "await nap(); failed = i !== @ && i !== @ && Math.random() < 0.5;",
            "await nap(); failed = i < 3 && shared < 0.3 + i / 5;",
            "if (i < 3) await fetch('https://x.example/' + i).catch(() => { failed = true; }); else await nap();",
            "await nap(); if (i < 2) await readFile('f' + i % @).catch(() => { failed = true; });",
            "await nap(); if (i === @ || i === @) nap().then(() => { %s; });",
            "await Promise.all(i === @ ? [nap(), nap()] : [nap()]);",
            "await Promise.all([nap(), Promise.allSettled(i === @ ? [nap(), nap()] : [])]);",
            "await Promise.any(i === @ ? [Promise.all([nap(), nap()]), nap()] : [nap()]);",
            "await nap(); if (i === @ || i === @) { %s; } await nap();",
            "await nap(); failed = i === @ && Math.random() > 0.5 && flag; await nap(); flag = ++done === @;",
            "await nap(); const mine = (box = {}); await nap(); failed = ++done === items.length && box === mine;",
            "failed = await Promise.race(i === @ ? [nap(), nap().then(() => true)] : [nap()]);");

    private static final List<String> GUARDS = List.of(
            "",
            "",
            "",
            "if (failed) ",
            "if (!failed) ",
            "if (i === @) ",
            "if (i === @ && failed) ",
            "if (i === @ && started === @) ",
            "if (i === @ && done === @) ");

    private static final List<String> USES = List.of(
            "results[i] = i * 2",
            "results[i] = { failed }",
            "results[i] = results[@]",
            "results.push(i)",
            "byId.set(i, 'done')",
            "byId.set(i, failed)",
            "byId.delete(@)",
            "state['k' + i] = 'done'",
            "running.delete(i)",
            "log.push('x')",
            "done++",
            "done++",
            "failures++",
            "failures--",
            "total += i",
            "total = total * 2 + i",
            "total = Math.max(total, running.size)",
            "total = 1n",
            "flag = true",
            "flag = false",
            "if (flag) total++",
            "if (flag) console.log('flag')",
            "box = { n: 0 }",
            "results[i] = state.latest = box = { n: 0 }",
            "if (box) box.n++",
            "Object.defineProperty(state, 'k' + @, { set() { total++; } })",
            "Array.prototype[@] = 'results'",
            "Map.prototype.mark = 1",
            "if (byId.mark) console.log('mark')",
            "Date.prototype.mark = 1",
            "if (Date.prototype.mark) total++",
            "console.log('job', i)",
            "console.log('progress', ++done)",
            "throw new Error('job' + i)");

    private static final List<String> BEGINNINGS = List.of(
            "", "", "started++;", "started++;", "running.add(i);", "state['k' + i] = 'running';", "console.log(i);");

    private static final List<String> SHOWN = List.of(
            "values.length",
            "values.length",
            "values.length",
            "JSON.stringify(values)",
            "JSON.stringify(results)",
            "results.length",
            "results[@]",
            "byId.size",
            "byId.get(@)",
            "[...byId.keys()].join()",
            "log.length",
            "done",
            "failures",
            "failures === 2",
            "total",
            "total === 2",
            "flag",
            "state.k1",
            "Object.keys(state).join()",
            "running.size",
            "box === results[@]",
            "box?.n");

    private final Random random;
    private final int jobs;

    private PoolPrograms(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        jobs = 3 + random.nextInt(3);
    }

    static String of(long seed) {
        return new PoolPrograms(seed).program();
    }

    private String program() {
        StringBuilder text = new StringBuilder(PRELUDE.formatted(jobs));
        String work = pick(WORK).replace("%s", pick(USES));
        text.append(work.contains("readFile") ? "const { readFile } = require('fs/promises');\n" : "");
        text.append("const job = async (i) => {\n  let failed = false; ");
        text.append(pick(BEGINNINGS)).append("\n  ");
        StringBuilder used = new StringBuilder(work);
        for (int uses = random.nextInt(4); uses > 0; uses--) {
            used.append("\n  ")
                    .append(pick(GUARDS))
                    .append("{ ")
                    .append(useNear(used))
                    .append("; }");
        }
        text.append(used).append(pick(List.of("", "", "", "", " await nap();")));
        text.append("\n  return ").append(pick(List.of("i", "failed"))).append(";\n};\n");
        text.append(pick(SCHEDULERS).replace("#", Integer.toString(jobs == 3 ? 2 : 2 + random.nextInt(2))));
        text.append("\nall().then((values) => console.log(%s, %s), (error) => console.log(%s));"
                .formatted(pick(SHOWN), near(SHOWN, used), pick(List.of("'failed'", "error.message"))));
        return text.toString();
    }

    private String useNear(CharSequence earlier) {
        return random.nextBoolean() ? pick(USES) : near(USES, earlier);
    }

    /** Prefers an option that shares a variable with the code, since only those can interfere. */
    private String near(List<String> options, CharSequence code) {
        for (int tries = 0; tries < 20; tries++) {
            String option = pick(options);
            for (String name : "results byId state running log done failures total flag box mark".split(" ", -1)) {
                if (option.contains(name) && code.toString().contains(name)) {
                    return option;
                }
            }
        }
        return pick(options);
    }

    /** Each @ in the option becomes the number of some job. */
    private String pick(List<String> options) {
        String option = options.get(random.nextInt(options.size()));
        while (option.contains("@")) {
            option = option.replaceFirst("@", Integer.toString(random.nextInt(jobs)));
        }
        return option;
    }
}
