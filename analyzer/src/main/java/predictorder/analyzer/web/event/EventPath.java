package predictorder.analyzer.web.event;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;

/** The targets that an event passes, fixed before its first listener runs. */
final class EventPath {
    private static final String RELATED = "relatedTarget";

    final List<Stage> stages = new ArrayList<>();
    private final WebEvent event;
    private final boolean crossesShadows;
    private final boolean endsInShadow;

    /**
     * One target on the way, with the event's {@code target} and {@code relatedTarget} as its listeners see them.
     *
     * @param hidden the targets in closed trees, which {@code composedPath} leaves out there
     */
    record Stage(
            EventTarget node, EventTarget target, @Nullable EventTarget related, List<EventTarget> hidden) {
        boolean isAtTarget() {
            return node == target;
        }
    }

    EventPath(EventTarget target, WebEvent event) {
        this.event = event;
        EventTarget related =
                event.attribute(RELATED) instanceof EventTarget other && other.shadowTree() != null ? other : null;
        Object home = target.shadowTree();
        boolean shadows = related != null;
        for (EventTarget node = target;
                node != null;
                node = node == home && !event.composed ? null : node.parentFor(event)) {
            target.realm.run.budget.charge(1);
            shadows |= node instanceof EventTarget.ShadowTree || home != null;
            EventTarget seen = home == null ? target : Retargeting.seenFrom(node, target);
            EventTarget other = related == null ? null : Retargeting.seenFrom(node, related);
            // A move within one host, as of the focus, is no event outside it.
            if (node == seen && node == other && node != related) {
                break;
            }
            stages.add(new Stage(node, seen, other, new ArrayList<>()));
        }
        crossesShadows = shadows;
        endsInShadow = shadows
                && !stages.isEmpty()
                && stages.get(stages.size() - 1).target.shadowTree() != null;
        for (Stage stage : shadows ? stages : List.<Stage>of()) {
            for (Stage other : stages) {
                if (Retargeting.isHiddenFrom(stage.node, other.node)) {
                    stage.hidden.add(other.node);
                }
            }
        }
    }

    /** Shows the event as the listeners of the stage see it. */
    void enter(Stage stage) {
        event.currentTarget = stage.node;
        if (crossesShadows) {
            event.target = stage.target;
            if (stage.related != null) {
                event.with(RELATED, stage.related);
            }
        }
    }

    /** After its dispatch, an event names nothing inside a shadow tree. */
    void leave() {
        if (endsInShadow) {
            event.target = null;
            event.with(RELATED, Null.VALUE);
        } else if (crossesShadows && !stages.isEmpty()) {
            enter(stages.get(stages.size() - 1));
        }
    }

    /** {@code composedPath}. */
    List<JsObject> seenFrom(@Nullable EventTarget viewer) {
        List<EventTarget> hidden = List.of();
        for (Stage stage : stages) {
            hidden = stage.node == viewer ? stage.hidden : hidden;
        }
        List<JsObject> seen = new ArrayList<>();
        for (Stage stage : stages) {
            if (!hidden.contains(stage.node)) {
                seen.add(stage.node.exposed());
            }
        }
        return seen;
    }
}
