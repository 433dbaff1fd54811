package predictorder.analyzer.browser.dom;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.WebEvent;

/** The one document of a run, and the state that its nodes share. */
public final class Document extends Node {
    final DocumentHost host;
    final DomClasses classes;
    final MutationObservers observers;
    final AssumedElements assumed;
    final Focus focus = new Focus();

    /** Null until the program asks for it. */
    @Nullable
    CustomElements registry;

    boolean hasShadows;

    /** Whether Firefox is setting {@code innerHTML}, which adds each node to the tree as it is parsed. */
    boolean parsesInPlace;

    /** Counts mutations, so that a live collection knows when to look again. */
    @NotCompared(CACHE)
    transient long version;

    /** A document without a page assumes that what its script looks up exists. */
    public Document(BrowserLoop loop, DocumentHost host, boolean hasPage) {
        super(loop.realm(), DomClasses.of(loop.realm()).prototype("HTMLDocument"), DOCUMENT);
        realm.addPart(Document.class, this);
        this.host = host;
        this.classes = DomClasses.of(realm);
        this.observers = new MutationObservers(this);
        this.assumed = new AssumedElements(this, !hasPage);
        if (!hasPage) {
            Mutations.append(this, createDoctype());
            Element html = append(this, "html");
            append(html, "head");
            append(html, "body");
        }
    }

    static Document of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(Document.class));
    }

    BrowserLoop loop() {
        return (BrowserLoop) realm.host;
    }

    CustomElements customElements() {
        registry = registry != null ? registry : new CustomElements(this);
        return registry;
    }

    /** Does the work of one DOM call, and then lets custom elements react to it. */
    <T> T withReactions(Supplier<T> work) {
        return registry == null ? work.get() : registry.reactions.after(work);
    }

    private Element append(Node parent, String name) {
        Element element = createElement(name);
        Mutations.append(parent, element);
        return element;
    }

    Element createElement(String name) {
        Element element = new Element(realm, classes.prototypeOfTag(name), name);
        assumed.noteCreated(element);
        return element;
    }

    CharacterData createText(String data) {
        return new CharacterData(realm, classes.prototype("Text"), TEXT, data);
    }

    CharacterData createComment(String data) {
        return new CharacterData(realm, classes.prototype("Comment"), COMMENT, data);
    }

    Node createFragment() {
        return new Node(realm, classes.prototype("DocumentFragment"), FRAGMENT);
    }

    Node createDoctype() {
        return new Node(realm, classes.prototype("DocumentType"), DOCTYPE);
    }

    boolean isInQuirksMode() {
        return children().stream().noneMatch(child -> child.type == DOCTYPE);
    }

    @Nullable
    Element rootElement() {
        List<Element> elements = childElements();
        return elements.isEmpty() ? null : elements.get(0);
    }

    /** The head or the body, once the parser has reached it. */
    @Nullable
    public Element section(String name) {
        Element root = rootElement();
        for (Element child : root == null ? List.<Element>of() : root.childElements()) {
            if (child.is(name)) {
                return child;
            }
        }
        return null;
    }

    /** The element that is also a global variable, because that is its id, or the name of a form or an image. */
    public @Nullable Element named(String name) {
        return findFirst(element -> element.gaps == null
                && (name.equals(element.attribute("id"))
                        || (name.equals(element.attribute("name")) && (element.is("form") || element.is("img")))));
    }

    @Override
    protected boolean isTopLevel() {
        return true;
    }

    /** The {@code load} event of an element stops here, so that it is not taken for that of the window. */
    @Override
    protected @Nullable EventTarget parentFor(WebEvent event) {
        return event.type().equals("load") ? null : host.window();
    }
}
