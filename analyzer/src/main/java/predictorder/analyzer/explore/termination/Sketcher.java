package predictorder.analyzer.explore.termination;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateLens;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.run.state.HoldsData;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.run.time.Reading;
import predictorder.analyzer.run.time.Zone;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Reaction;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.Widening;

/**
 * Takes the sketches of some successive rounds of one run.
 *
 * <p>A function that returns the promise of its own next call builds a chain that grows for ever. So the reactions of a
 * promise that lies deep in such a chain can be left out. That is sound as long as the promise never settles, and as
 * long as no later sketch looks into it: a chain that was built beforehand would else seem to renew itself.
 */
final class Sketcher implements StateLens {
    private static final int DEEPEST_CHAIN = 12;
    private static final int LONGEST_TEXT = 1_000;
    private static final long NUMBER = 1;
    private static final long TEXT = 2;
    private static final long LEFT_OUT = 3;
    private static final long DEFERRED = 4;
    private static final long FIRST_MOMENT = 5;

    private final StateWalker walker;
    private final long since;
    private final boolean cutsChains;
    private final Set<JsPromise> cut = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Object> reactions = new ArrayList<>();
    private final Set<Object> dataMaps = Collections.newSetFromMap(new IdentityHashMap<>());
    private List<Slot> slots = new ArrayList<>();
    private List<Moment> moments = new ArrayList<>();
    private int depth;

    /** An unknown that was made before the run had done {@code since} steps of work counts as part of the shape. */
    Sketcher(StateWalker walker, long since, boolean cutsChains) {
        this.walker = walker;
        this.since = since;
        this.cutsChains = cutsChains;
    }

    /** Null if the walk would take more visits than the limit, or if a promise that was left out has settled. */
    @Nullable
    Sketch take(Round round, long limit) {
        return take(round, limit, this);
    }

    /** The same, through a lens that passes everything on to this one. */
    @Nullable
    Sketch take(Round round, long limit, StateLens lens) {
        slots = new ArrayList<>();
        moments = new ArrayList<>();
        reactions.clear();
        dataMaps.clear();
        depth = 0;
        Long shape = walker.digest(Arrays.asList(round.loop(), round.frame()), limit, lens);
        for (JsPromise promise : cut) {
            shape = promise.state() == JsPromise.State.PENDING ? shape : null;
        }
        if (shape == null) {
            return null;
        }
        List<SlotRange> ranges = new ArrayList<>(slots.size());
        for (Slot slot : slots) {
            ranges.add(slot.range());
        }
        Zone zone = Zone.of(round.run().clock, moments);
        return new Sketch(
                shape, walker.lastSerials(), slots, ranges, moments, zone, !cut.isEmpty(), Sketch.Tally.of(round));
    }

    @Override
    public long tokenFor(Object value, @Nullable Object holder, @Nullable Field field, int index) {
        if (value instanceof Value held) {
            long kind = kindOf(held);
            if (kind == NOT_TAKEN || holder == null || !takesAnyValue(holder, field)) {
                return NOT_TAKEN;
            }
            slots.add(new Slot(holder, field, index));
            return kind;
        } else if (value instanceof String text) {
            return holder != null && holdsData(holder, field)
                    ? takeText(text, new Slot(holder, field, index))
                    : NOT_TAKEN;
        } else if (holder instanceof HoldsData && value instanceof Map && isData(field)) {
            dataMaps.add(value);
        } else if (value instanceof Moment moment) {
            return FIRST_MOMENT + numberOf(moment);
        } else if (value instanceof Reaction && holder instanceof JsPromise promise && cutsChains) {
            return leaveForLater(promise, value);
        }
        // Only the clock holds bare readings, and a zone includes those.
        return value instanceof Reading ? LEFT_OUT : NOT_TAKEN;
    }

    private long kindOf(Value given) {
        Value value = given;
        if (given instanceof Unknown unknown) {
            if (unknown.madeAt() <= since || unknown.isTime() || Widening.isSerial(unknown)) {
                return NOT_TAKEN;
            }
            value = unknown.settled();
        }
        if (value instanceof Unknown unknown) {
            return unknown.type() == UnknownType.NUMBER
                    ? NUMBER
                    : unknown.type() == UnknownType.STRING ? TEXT : NOT_TAKEN;
        } else if (value instanceof JsString text) {
            return text.length() <= LONGEST_TEXT ? TEXT : NOT_TAKEN;
        }
        // A range cannot tell -0 from 0.
        return value instanceof JsNumber number
                        && Double.isFinite(number.value)
                        && Double.compare(number.value, -0.0) != 0
                ? NUMBER
                : NOT_TAKEN;
    }

    private long takeText(String text, Slot slot) {
        TextTemplate template = text.length() <= LONGEST_TEXT ? TextTemplate.of(text) : null;
        if (template == null || template.blanks().isEmpty()) {
            return NOT_TAKEN;
        }
        slots.add(slot);
        long token = TEXT;
        for (String piece : template.fixed()) {
            token = Hashes.mix(piece.chars().asLongStream().reduce(token, Hashes::mix), piece.length());
        }
        return token;
    }

    private boolean holdsData(Object holder, @Nullable Field field) {
        return field == null
                ? holder instanceof Map && dataMaps.contains(holder)
                : holder instanceof HoldsData && isData(field) && !Modifier.isFinal(field.getModifiers());
    }

    /** The mark does not reach the fields of a superclass. */
    private static boolean isData(@Nullable Field field) {
        return field != null && HoldsData.class.isAssignableFrom(field.getDeclaringClass());
    }

    private boolean takesAnyValue(Object holder, @Nullable Field field) {
        return field == null
                ? holder.getClass() == Value[].class || holder.getClass() == Object[].class || holdsData(holder, null)
                : field.getType() == Value.class && !Modifier.isFinal(field.getModifiers());
    }

    private int numberOf(Moment moment) {
        // Past the size of any zone, telling moments apart is not worth a search.
        int number = moments.size() < 64 ? moments.indexOf(moment) : -1;
        if (number < 0) {
            number = moments.size();
            moments.add(moment);
        }
        return number;
    }

    private long leaveForLater(JsPromise promise, Object reaction) {
        if (depth == DEEPEST_CHAIN || cut.contains(promise)) {
            cut.add(promise);
            return LEFT_OUT;
        }
        reactions.add(reaction);
        return DEFERRED;
    }

    @Override
    public List<?> moreRoots() {
        List<Object> next = List.copyOf(reactions);
        reactions.clear();
        depth++;
        return next;
    }
}
