package predictorder.analyzer.browser.dom;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Labelled;

/** A {@code NodeList} or an {@code HTMLCollection}. A live one follows the tree. */
final class NodeList extends ComputedObject implements Labelled {
    static final MemberTable<NodeList> TABLE = new MemberTable<>(NodeList.class);

    static {
        TABLE.getter("length", list -> JsNumber.of(list.size()));
        TABLE.method("item", (list, call) -> Null.or(list.item(call.argument(0).toUint32())));
        TABLE.method(
                "namedItem",
                (list, call) -> Null.or(list.namedItem(call.argument(0).toStr())));
        borrowArrayMethods(TABLE);
    }

    private final Document document;
    private final Supplier<List<? extends Node>> source;
    private final boolean hasNames;

    @NotCompared(CACHE)
    private transient List<? extends Node> nodes = List.of();

    @NotCompared(CACHE)
    private transient long version = -1;

    /** For a script without a page: the node that was searched, if the real page may hold more matches below it. */
    private @Nullable Node openScope;

    private String selector = "";

    private NodeList(Document document, String className, Supplier<List<? extends Node>> source) {
        super(document.classes.prototype(className));
        document.realm().run.budget.allocateObject(96);
        this.document = document;
        this.source = source;
        this.hasNames = className.equals("HTMLCollection");
    }

    static NodeList of(Document document, List<? extends Node> nodes) {
        return new NodeList(document, "NodeList", () -> nodes);
    }

    static NodeList childrenOf(Node parent) {
        return new NodeList(parent.document(), "NodeList", parent::children);
    }

    static NodeList live(Document document, Supplier<List<? extends Node>> source) {
        return new NodeList(document, "HTMLCollection", source);
    }

    /**
     * Marks the list as the result of a lookup. If a script without a page has made no match itself, each item that it
     * reads is assumed to exist, and reading the length stops the run.
     */
    NodeList answering(Node scope, String lookup) {
        boolean onlyAssumed =
                nodes().stream().allMatch(node -> node instanceof Element element && element.gaps != null);
        if (onlyAssumed && document.assumed.mayHoldMore(scope)) {
            openScope = scope;
            selector = lookup;
        }
        return this;
    }

    private List<? extends Node> nodes() {
        if (version != document.version) {
            version = document.version;
            nodes = source.get();
        }
        return nodes;
    }

    private int size() {
        if (openScope != null) {
            throw Stop.unsupported(Phrase.of("dom.need-count", selector));
        }
        return nodes().size();
    }

    private @Nullable Node item(long index) {
        if (openScope != null) {
            Element found = index == 0 ? new Query(openScope, selector).first() : null;
            return found != null ? found : document.assumed.lookUp(openScope, selector, (int) index);
        }
        return index < size() ? nodes().get((int) index) : null;
    }

    private @Nullable Node namedItem(String name) {
        document.realm().run.budget.charge(nodes().size());
        return oneNamed(nodes(), name);
    }

    /** The element with that id or name. Several matches would make a {@code RadioNodeList}, which has no model. */
    static @Nullable Node oneNamed(List<? extends Node> among, String name) {
        List<? extends Node> named = among.stream()
                .filter(node -> node instanceof Element item
                        && (name.equals(item.attribute("id")) || name.equals(item.attribute("name"))))
                .toList();
        if (named.size() > 1) {
            throw Stop.unsupported("RadioNodeList");
        }
        return named.isEmpty() ? null : named.get(0);
    }

    @Override
    protected @Nullable Value read(JsString name) {
        if (name.arrayIndex() >= 0) {
            return item(name.arrayIndex());
        }
        return hasNames && !Objects.requireNonNull(getPrototype()).has(name) ? namedItem(name.toStr()) : null;
    }

    @Override
    protected List<Key> names() {
        return indexes(size());
    }

    @Override
    public String label() {
        return Marks.unknown(constructorName());
    }

    /** A list of the DOM iterates with the methods of arrays. */
    static void borrowArrayMethods(MemberTable<?> members) {
        for (String name : List.of("entries", "keys", "values", "forEach")) {
            members.method(
                    name,
                    (list, call) ->
                            call.realm().prototype(Intrinsic.ARRAY).get(name).call(list, call.arguments()));
        }
    }
}
