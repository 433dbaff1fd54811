package predictorder.analyzer.differential;

import java.util.Random;

/** Generates counters, intervals and loops that end or never do, for reasons that only their numbers decide. */
final class CountingPrograms {
    /** Stands at the start of each round. A real run replaces it with a check that gives up after many rounds. */
    static final String ROUND = "/*round*/";

    private final Random random;
    private final boolean isLoop;

    private CountingPrograms(long seed) {
        random = new Random(seed);
        isLoop = random.nextBoolean();
    }

    /** @param mostRounds well past every number in the text, so that a run that gets there never ends */
    record Counting(String text, int mostRounds) {}

    static Counting of(long seed) {
        CountingPrograms generator = new CountingPrograms(seed * 0x9E3779B97F4A7C15L);
        return new Counting(generator.program(), generator.isLoop ? 20_000_000 : 6_000);
    }

    private String program() {
        String start = "let a = %d, b = %d, flag = false;\n".formatted(random.nextInt(9), random.nextInt(9));
        StringBuilder body =
                new StringBuilder(pick("a++", "a++", "a += 2", "a += 3", "a--", "a += 0.5", "a += 0.1") + ";\n");
        for (int i = random.nextInt(3); i > 0; i--) {
            body.append(statement()).append('\n');
        }
        String goesOn = pick("true", "a < " + limit(), "a !== " + limit(), "a > -" + limit(), "!(" + condition() + ")");
        String end = "console.log('end', a)";
        if (isLoop) {
            return start
                    + pick(
                                    "while (%2$s) {%3$s%1$s}\n%4$s;",
                                    "do {%3$s%1$s} while (%2$s);\n%4$s;",
                                    "for (;;) {%3$s%1$s if (!(%2$s)) break; }\n%4$s;")
                            .formatted(body, goesOn, ROUND, end);
        }
        return start
                + pick(
                                "const id = setInterval(() => {%3$s%1$s if (!(%2$s)) { clearInterval(id); %4$s; } }, 1);",
                                "(function again() {%3$s%1$s if (%2$s) setImmediate(again); else %4$s; })();",
                                "(function again() {%3$s%1$s if (%2$s) process.nextTick(again); else %4$s; })();",
                                "(function again() {%3$s%1$s return %2$s ? Promise.resolve().then(again) : %4$s; })();",
                                "(async () => { while (%2$s) {%3$s await null; %1$s} %4$s; })();")
                        .formatted(body, goesOn, ROUND, end);
    }

    private String statement() {
        String rare = "if (a === %d) console.log('at', a);".formatted(limit());
        String often = isLoop ? rare : pick("console.log('tick');", "console.log('a', a);", "console.log(flag);");
        return pick(
                rare,
                often,
                isLoop ? "b += a;" : "if (" + condition() + ") " + often,
                "flag = !flag;",
                "b = (b + 1) % " + (2 + random.nextInt(6)) + ";",
                "if (" + condition() + ") b++;",
                "if (a === %d) a = %s;".formatted(limit(), pick("0", "-a", "a + 5")));
    }

    private String condition() {
        return pick(
                "a === " + limit(),
                "a > " + limit(),
                "a % " + (2 + random.nextInt(9)) + " === 1",
                "Math.abs(a) >= " + limit(),
                "flag && a > " + limit(),
                "b === " + random.nextInt(12));
    }

    private int limit() {
        return random.nextInt(isLoop ? 1_500_000 : 450);
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
