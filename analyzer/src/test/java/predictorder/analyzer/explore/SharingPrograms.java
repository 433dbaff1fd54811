package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Generates a few concurrent tasks that share state in the ways that a record of accesses could miss. */
final class SharingPrograms {
    private static final String NAP = "const nap = () => new Promise((r) => setTimeout(r, Math.random() * 100));\n";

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

    static String of(long seed) {
        return new SharingPrograms(seed).program();
    }

    /** A program for each pair of uses, in which two tasks race with one use each. */
    static List<String> pairsOf(SharedState state) {
        List<String> programs = new ArrayList<>();
        List<String> uses = state.uses();
        for (int first = 0; first < uses.size(); first++) {
            for (String second : uses.subList(first, uses.size())) {
                programs.add(NAP
                        + state.declaration()
                        + """

                        const task = async (body) => {
                          let notes = '';
                          await nap();
                          try { await body((v) => { notes += String(v) + ';'; }); } catch { notes += 'threw'; }
                          return () => notes;
                        };
                        const one = task(async (seen) => { %s; }), another = task(async (seen) => { %s; });
                        const end = (async () => { const a = await one, b = await another; console.log(a(), b(), %s); })();
                        """.formatted(uses.get(first).replace("#", "1"), second.replace("#", "2"), state.result()));
            }
        }
        return programs;
    }

    private String program() {
        List<SharedState> shared = new ArrayList<>(SharedState.COMMON);
        Collections.shuffle(shared, random);
        shared = shared.subList(0, 1 + random.nextInt(2));
        StringBuilder text = new StringBuilder(NAP);
        shared.forEach(state -> text.append(state.declaration()).append('\n'));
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
                            .append(pick(pick(shared).uses()).replace("#", Integer.toString(task)))
                            .append(';');
                }
            }
            text.append(" }),\n");
        }
        String results = random.nextBoolean() ? "" : ", " + pick(shared).result();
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
