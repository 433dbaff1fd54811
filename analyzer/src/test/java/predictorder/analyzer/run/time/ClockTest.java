package predictorder.analyzer.run.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;

class ClockTest {
    private static final Phrase CLAUSE = Phrase.of("run.limit-steps");

    private static Run newRun(Choices choices) {
        return new Run(Options.DEFAULTS, JsRuntime.NODE, choices, 1_000_000, false);
    }

    @Test
    void readingsOfOneTaskShareOneAllowance() {
        Clock clock = newRun(Choices.TEXTBOOK).clock;
        Moment first = clock.read();
        Moment second = clock.read();
        Moment third = clock.read();
        clock.requireNotAfter(first.plus(2), second);
        assertEquals(Clock.STEP - 2, clock.mostBetween(second, third));
    }

    @Test
    void warmUpWidensOnlyTheGapThatHoldsIt() {
        Clock clock = newRun(Choices.TEXTBOOK).clock;
        Moment before = clock.read();
        clock.allow(Clock.WARM_UP);
        Moment after = clock.read();
        assertEquals(Clock.WARM_UP + Clock.STEP, clock.mostBetween(before, after));
        assertEquals(Clock.STEP, clock.mostBetween(after, clock.read()));
    }

    @Test
    void anAnswerIsKeptAndNotAskedForAgain() {
        Run run = newRun(Choices.TEXTBOOK.then(0, 1));
        Moment due = run.clock.read().plus(1);
        Moment now = run.clock.read();
        assertTrue(run.clock.hasCome(due, now, CLAUSE, CLAUSE, null));
        assertTrue(run.clock.hasCome(due, run.clock.read(), CLAUSE, CLAUSE, null));
        assertEquals(1, run.chooser.asked());
    }

    /** Plays a real clock within the allowances. Far more readings stay live than have a slot. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void neverRulesOutWhatARealClockDid(int seed) {
        Random random = new Random(seed);
        Clock clock = newRun(Choices.TEXTBOOK).clock;
        List<Moment> moments = new ArrayList<>(List.of(clock.read()));
        List<Long> times = new ArrayList<>(List.of(0L));
        long now = 0;
        long taskEnd = Clock.STEP;
        for (int round = 0; round < 600; round++) {
            now += random.nextInt(4) == 0 ? random.nextLong(taskEnd - now + 1) : 0;
            int a = random.nextInt(moments.size());
            int b = random.nextInt(moments.size());
            switch (random.nextInt(6)) {
                case 0 -> {
                    clock.endTask();
                    taskEnd = now + Clock.STEP;
                }
                case 1 -> {
                    int delay = random.nextInt(50);
                    clock.endTask();
                    clock.waitUntil(moments.get(a).plus(delay));
                    now = Math.max(now, times.get(a) + delay);
                    taskEnd = now + Clock.STEP;
                }
                case 2 -> clock.requireNotAfter(moments.get(a).plus(times.get(b) - times.get(a) - 1), moments.get(b));
                default -> {
                    moments.add(clock.read());
                    times.add(now);
                }
            }
            assertTrue(
                    clock.mostBetween(moments.get(a), moments.get(b)) >= times.get(b) - times.get(a), "round " + round);
        }
    }
}
