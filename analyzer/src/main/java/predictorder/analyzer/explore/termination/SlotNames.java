package predictorder.analyzer.explore.termination;

import java.lang.reflect.Field;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateLens;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.compile.Engine;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;

/** Finds the program's own names for slots, by noting during a walk what holds each array and cell. */
final class SlotNames implements StateLens {
    private final StateLens sketcher;
    private final IdentityHashMap<Object, Slot> holders = new IdentityHashMap<>();

    SlotNames(StateLens sketcher) {
        this.sketcher = sketcher;
    }

    @Override
    public long tokenFor(Object value, @Nullable Object holder, @Nullable Field field, int index) {
        if (holder != null && (value instanceof Cell || value instanceof Object[])) {
            holders.putIfAbsent(value, new Slot(holder, field, index));
        }
        return sketcher.tokenFor(value, holder, field, index);
    }

    @Override
    public List<?> moreRoots() {
        return sketcher.moreRoots();
    }

    /** Null for a slot that is no variable or property, such as a temporary. */
    @Nullable
    String of(Slot slot, Realm realm) {
        Slot place = holders.get(slot.holder());
        if (slot.holder() instanceof Cell cell) {
            return place != null
                    ? of(place, realm)
                    : Engine.interpreterOf(realm).globals.nameOf(cell);
        }
        Object owner = place == null ? null : place.holder();
        if (owner instanceof Frame frame && slot.holder() == frame.locals) {
            return frame.function.code.layoutOf(frame).nameAt(slot.index());
        } else if (slot.holder() instanceof Cell[] && (owner instanceof Frame || owner instanceof Closure)) {
            Closure function = owner instanceof Frame frame ? frame.function : (Closure) owner;
            return function.code.compiled().layout.nameAt(~slot.index());
        }
        return owner instanceof JsObject object ? object.nameOfSlot(slot.holder(), slot.index()) : null;
    }
}
