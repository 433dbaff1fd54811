package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Constant;

/**
 * Reads or writes one named property, and remembers where it was found. A shape that has been remembered never changes
 * and implies the prototype, so finding the same shapes again means finding the same slot. One cache serves either
 * reads or writes, on one thread, and has no effect that a program could see.
 */
public final class PropertyCache implements Constant {
    private static final int MOST_ROUTES = 4;
    private static final int LONGEST_CHAIN = 8;
    private static final int ABSENT = -1;

    /**
     * A cache that has missed this often sees too many shapes, and from then on remembers only a few in each such run
     * of misses.
     */
    private static final int PATIENCE = 64;

    private final Key key;
    private @Nullable Route routes;
    private int misses;

    /** The last shape on which the property was found as the object's own, and its slot there. */
    private @Nullable Shape ownShape;

    private int ownSlot;

    /** The key is not an array index. */
    public PropertyCache(Key key) {
        this.key = key;
    }

    public Key key() {
        return key;
    }

    /** The value if it is own data where it was last time, and else null. */
    public @Nullable Value peek(JsObject object) {
        Value held = object.shape == ownShape ? object.slots[ownSlot] : null;
        return held instanceof Indirect ? null : held;
    }

    public Value get(JsObject object) {
        return get(object, object);
    }

    public Value get(JsObject object, Value receiver) {
        Shape shape = object.shape;
        for (Route route = routes; route != null; route = route.next) {
            if (route.shape == shape && route.isIntact()) {
                if (route.slot == ABSENT) {
                    return Undefined.VALUE;
                }
                Value held = (route.holder == null ? object : route.holder).slots[route.slot];
                if (!(held instanceof Indirect)) {
                    return held;
                }
                return held instanceof Indirect.Accessor accessor && !accessor.getter.isUndefined()
                        ? accessor.getter.call(receiver, Value.NONE)
                        : object.get(key, receiver);
            }
        }
        Route route = find(object);
        remember(route);
        if (route != null && route.holder == null && route.slot != ABSENT) {
            ownShape = route.shape;
            ownSlot = route.slot;
        }
        return object.get(key, receiver);
    }

    /** False when the assignment is refused. */
    public boolean set(JsObject object, Value value) {
        Shape shape = object.shape;
        for (Route route = routes; route != null; route = route.next) {
            if (route.shape == shape) {
                if (route.holder == null && route.grown == null) {
                    object.slots[route.slot] = value;
                    return true;
                }
                if (route.grown != null && route.isIntact()) {
                    object.append(route.grown, value);
                    return true;
                }
            }
        }
        Route route = find(object);
        if (route != null && route.slot == ABSENT && object.isExtensible() && object.shape.isShared()) {
            Shape grown = object.shape.with(key, Property.ALL);
            route.grown = grown;
            remember(grown.isShared() ? route : null);
        } else if (route != null && route.slot != ABSENT && route.holder == null) {
            remember((object.shape.flagsAt(route.slot) & Property.WRITABLE) != 0 ? route : null);
        }
        return object.set(key, value, object);
    }

    /** The way to the property, or null if it cannot or should not be remembered. */
    private @Nullable Route find(JsObject object) {
        // A route would let a use bypass the record of it.
        if (object.accesses != null) {
            return null;
        }
        if (++misses > PATIENCE && misses % PATIENCE > MOST_ROUTES) {
            return null;
        }
        List<JsObject> chain = new ArrayList<>();
        for (JsObject link = object; chain.size() < LONGEST_CHAIN; chain.add(link)) {
            if ((link instanceof ExoticObject exotic && !exotic.isOrdinaryFor(key))
                    || link instanceof Unmodelled.StandIn
                    || (link instanceof JsArray && Names.LENGTH.equals(key))
                    || link.shape().hasHadUnknownKey()) {
                return null;
            }
            int slot = link.shape().find(key);
            JsObject parent = link.getPrototype();
            if (slot >= 0 || parent == null) {
                // An array may share its shape with a plain object that has no length.
                return slot < 0 && Names.LENGTH.equals(key) ? null : new Route(object, chain, slot);
            }
            link = parent;
        }
        return null;
    }

    private void remember(@Nullable Route route) {
        if (route == null) {
            return;
        }
        route.next = routes;
        routes = route;
        Route last = route;
        for (int count = 1; count < MOST_ROUTES && last.next != null; count++) {
            last = last.next;
        }
        last.next = null;
    }

    /** From objects of one shape, through their prototypes, to a slot. */
    private static final class Route {
        private static final JsObject[] NO_OBJECTS = {};
        private static final Shape[] NO_SHAPES = {};

        final Shape shape;

        /** The last prototype on the way, if there is one. It is kept apart, since most ways have no other. */
        final @Nullable JsObject holder;

        final @Nullable Shape holderShape;
        final JsObject[] between;
        final Shape[] betweenShapes;
        final int slot;

        /** For a write that adds the property, the shape afterwards. */
        @Nullable
        Shape grown;

        @Nullable
        Route next;

        Route(JsObject object, List<JsObject> prototypes, int slot) {
            this.shape = object.shape.fixed();
            this.holder = prototypes.isEmpty() ? null : prototypes.get(prototypes.size() - 1);
            this.holderShape = holder == null ? null : holder.shape.fixed();
            this.between = prototypes.size() < 2 ? NO_OBJECTS : new JsObject[prototypes.size() - 1];
            this.betweenShapes = between.length == 0 ? NO_SHAPES : new Shape[between.length];
            for (int i = 0; i < between.length; i++) {
                between[i] = prototypes.get(i);
                betweenShapes[i] = between[i].shape.fixed();
            }
            this.slot = slot;
        }

        boolean isIntact() {
            return holder == null || (holder.shape == holderShape && (between == NO_OBJECTS || isIntactBetween()));
        }

        private boolean isIntactBetween() {
            for (int i = 0; i < between.length; i++) {
                if (between[i].shape != betweenShapes[i]) {
                    return false;
                }
            }
            return true;
        }
    }
}
