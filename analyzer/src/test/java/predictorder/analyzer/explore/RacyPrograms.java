package predictorder.analyzer.explore;

import java.util.Random;

/** Seeded random programs whose timers lie close enough to race with each other and with immediates. */
final class RacyPrograms {
    private static final int[] DELAYS = {0, 0, 0, 1, 1, 2, 2, 3, 5, 8};

    private final Random random;
    private int callbacksLeft;
    private int labels;

    private RacyPrograms(long seed, int callbacks) {
        this.random = new Random(seed * 7919 + 13);
        this.callbacksLeft = callbacks;
    }

    static String generate(long seed, int callbacks) {
        RacyPrograms generator = new RacyPrograms(seed, callbacks);
        StringBuilder program = new StringBuilder(generator.random.nextInt(4) > 0 ? "console.log('start');\n" : "");
        while (generator.callbacksLeft > 0) {
            program.append(generator.statement(0)).append('\n');
        }
        return program.toString();
    }

    private String statement(int depth) {
        callbacksLeft--;
        int delay = DELAYS[random.nextInt(DELAYS.length)];
        String name = "t" + labels;
        return switch (random.nextInt(12)) {
            case 0, 1, 2, 3 -> "setTimeout(() => { " + body("timeout", depth) + " }, " + delay + ");";
            case 4, 5, 6 -> "setImmediate(() => { " + body("immediate", depth) + " });";
            case 7 -> "process.nextTick(() => { " + body("tick", depth) + " });";
            case 8 ->
                "new Promise((wake) => setTimeout(wake, " + delay + ")).then(() => { " + body("woken", depth) + " });";
            case 9 ->
                "let " + name + "n = 0; const " + name + " = setInterval(() => { " + log("interval") + " if (++" + name
                        + "n === 2) clearInterval(" + name + "); }, " + delay + ");";
            case 10 ->
                "const " + name + " = setTimeout(() => { " + log("uncleared") + " }, " + delay
                        + "); setImmediate(() => clearTimeout(" + name + "));";
            default -> "Promise.resolve().then(() => { " + body("promise", depth) + " });";
        };
    }

    private String body(String kind, int depth) {
        StringBuilder body = new StringBuilder(log(kind));
        while (depth < 2 && callbacksLeft > 0 && random.nextInt(5) < 2) {
            body.append(' ').append(statement(depth + 1));
        }
        return body.toString();
    }

    private String log(String kind) {
        return "console.log('" + kind + labels++ + "');";
    }
}
