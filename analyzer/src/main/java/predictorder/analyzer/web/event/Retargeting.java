package predictorder.analyzer.web.event;

/** What a listener may know of the shadow trees that an event passes: https://dom.spec.whatwg.org/#retarget */
final class Retargeting {
    private Retargeting() {}

    /** The target itself, or the outermost host that hides it from the viewer. */
    static EventTarget seenFrom(EventTarget viewer, EventTarget target) {
        EventTarget.ShadowTree tree = target.shadowTree();
        return tree == null || holds(tree, viewer) ? target : seenFrom(viewer, tree.host());
    }

    /** Whether the target lies in a closed tree that the viewer is outside of. */
    static boolean isHiddenFrom(EventTarget viewer, EventTarget target) {
        EventTarget.ShadowTree tree = target.shadowTree();
        return tree != null && !holds(tree, viewer) && (tree.isClosed() || isHiddenFrom(viewer, tree.host()));
    }

    private static boolean holds(EventTarget.ShadowTree tree, EventTarget target) {
        EventTarget.ShadowTree around = target.shadowTree();
        return around != null && (around == tree || holds(tree, around.host()));
    }
}
