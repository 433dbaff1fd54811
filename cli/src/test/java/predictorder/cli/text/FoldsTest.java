package predictorder.cli.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FoldsTest {
    @Test
    void aShortListStaysWhole() {
        assertTrue(Folds.of(new int[10], 10, 10).isEmpty());
    }

    @Test
    void aRepeatKeepsItsFirstTwoRoundsAndItsLast() {
        int[] kinds = {9, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 8};
        assertEquals("{5, 6, 7, 8}", Folds.of(kinds, 0, 100).toString());
    }

    @Test
    void anyListIsCutToTheLimitAndKeepsBothEnds() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            int[] kinds = random.ints(1 + random.nextInt(500), 0, 1 + random.nextInt(3))
                    .toArray();
            BitSet hidden = Folds.of(kinds, 10, 20);
            assertTrue(kinds.length - hidden.cardinality() <= 20);
            assertFalse(hidden.get(0) || hidden.get(kinds.length - 1));
        }
    }
}
