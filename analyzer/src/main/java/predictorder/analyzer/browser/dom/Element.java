package predictorder.analyzer.browser.dom;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.HoldsData;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.fetch.FormDataClass;
import predictorder.analyzer.web.idl.Pairs;
import predictorder.grammar.page.Selectable;
import predictorder.grammar.page.SimpleSelector;

/** An HTML element. */
public final class Element extends Node implements FormDataClass.Form, Selectable, HoldsData {
    private static final Set<String> CONTROLS = Set.of("button", "input", "select", "textarea", "option", "fieldset");

    /** The events for which an attribute of the body sets a handler of the window. */
    private static final Set<String> WINDOW_EVENTS = SimpleSelector.tokens("""
            load error focus blur resize scroll message hashchange popstate pageshow pagehide beforeunload unload
            unhandledrejection rejectionhandled messageerror afterprint beforeprint languagechange offline online storage
            gamepadconnected gamepaddisconnected""");

    private static final Set<String> INPUT_TYPES = SimpleSelector.tokens("""
            hidden search tel url email password date month week time datetime-local number range color checkbox radio
            file submit image reset button""");

    private final String localName;
    private final Map<String, String> attributes = new LinkedHashMap<>();

    /** Where the page writes it, or the program makes it. */
    public transient @Nullable Site site;

    /** For a script: the standard's "already started" flag. A script runs at most once, even if it is moved. */
    public boolean started;

    /** For a script that the program made: whether it still runs as soon as it arrives, as it does by default. */
    public boolean forceAsync;

    /** What a control holds, once the program or a click has changed it. Until then its attributes decide. */
    @Nullable
    String value;

    @Nullable
    Boolean checked;

    /** For a select: whether the program has chosen no option, which lasts until its children change. */
    boolean showsNoOption;

    boolean clickInProgress;
    boolean wasConnected;

    @Nullable
    ShadowRoot shadowRoot;

    /** The name under which a class for it may be defined: its tag, or what {@code is} gave when it was made. */
    @Nullable
    String customName;

    /** Null until the constructor of its custom class has succeeded. */
    @Nullable
    ElementDefinition definition;

    /** Whether such a constructor has been tried on it. That happens only once. */
    boolean wasConstructed;

    /** What is not known about an element that a script without a page has looked up; null for any other. */
    AssumedElements.@Nullable Gaps gaps;

    Element(Realm realm, JsObject prototype, String localName) {
        super(realm, prototype, ELEMENT);
        this.localName = localName;
        this.customName = localName.contains("-") && ElementDefinition.isValidName(localName) ? localName : null;
        this.site = realm.run.site;
    }

    /** Empty for an assumed element of unknown kind. */
    @Override
    public String localName() {
        return localName;
    }

    public boolean is(String name) {
        return localName.equals(name);
    }

    @Override
    public Map<String, String> attributes() {
        attributes.forEach(this::noteIfUnknown);
        return Collections.unmodifiableMap(attributes);
    }

    public @Nullable String attribute(String name) {
        String text = attributes.get(name);
        noteIfUnknown(name, text);
        return text;
    }

    /** Selectors and the like take unknown parts of an attribute for plain text. Only styles know about them. */
    private void noteIfUnknown(String name, @Nullable String text) {
        if (text != null && Marks.hasUnknown(text) && !name.equals("style")) {
            realm.run.noteLaxStep();
        }
    }

    /** Equal for elements that no simple selector tells apart, and that have both been in the page or have not. */
    String signature() {
        return localName + attributes + wasConnected;
    }

    public boolean hasAttribute(String name) {
        return attributes.containsKey(name);
    }

    /** The attribute as the program reads it, which is unknown text if the element is only assumed. */
    @Nullable
    String shownAttribute(String name) {
        String text = attributes.get(name);
        return text == null && gaps != null ? gaps.attribute(name) : text;
    }

    /** Takes the value of {@code is}, which counts only for a built-in tag. */
    void customizeAs(@Nullable String name) {
        customName = customName != null ? customName : name;
    }

    void setAttribute(String name, @Nullable String text) {
        String old = shownAttribute(name);
        storeAttribute(name, text, realm.run.site);
        if (definition != null && (old != null || text != null)) {
            document().customElements().reactions.attributeChanged(this, definition, name, old);
        }
    }

    /** A null text removes the attribute. Observers are told even if the value stays the same. */
    void storeAttribute(String name, @Nullable String text, @Nullable Site at) {
        String old = shownAttribute(name);
        if (text == null && old == null) {
            return;
        }
        realm.run.budget.allocateObject(48);
        document().observers.attributeChanged(this, name, old);
        boolean mayReassign = document().hasShadows
                && !Objects.requireNonNullElse(old, "").equals(Objects.requireNonNullElse(text, ""));
        if (mayReassign) {
            Slots.renamed(this, name, false);
        }
        if (text == null) {
            attributes.remove(name);
        } else {
            attributes.put(name, text);
        }
        if (mayReassign) {
            Slots.renamed(this, name, true);
        }
        if (gaps != null) {
            gaps.settleAttribute(name);
        }
        if (name.equals("open") && is("details") && (old == null) != (text == null)) {
            document().host.toggled(this);
        }
        if (name.startsWith("on")
                && document().classes.prototypeOfTag(localName).has(JsString.of(name))) {
            String type = name.substring("on".length());
            if (text == null) {
                handlerOwner(type).setHandler(type, Null.VALUE);
            } else {
                handlerOwner(type).setRawHandler(type, () -> document().host.compileHandler(this, type, text, at));
            }
        }
    }

    public boolean isOpen() {
        return hasAttribute("open");
    }

    void toggleAttribute(String name, boolean present) {
        setAttribute(name, present ? "" : null);
    }

    /** The form whose controls a handler attribute sees as variables. */
    public @Nullable Element formOwner() {
        return Forms.isAssociated(this) ? Forms.formOf(this) : null;
    }

    @Override
    protected boolean isTopLevel() {
        return this == document().rootElement() || this == document().section("body");
    }

    /** Browsers keep the events of a form from a form around it. */
    @Override
    protected boolean swallows(WebEvent event) {
        return is("form") && (event.type().equals("submit") || event.type().equals("reset"));
    }

    public EventTarget handlerOwner(String eventType) {
        return (is("body") || is("frameset")) && WINDOW_EVENTS.contains(eventType)
                ? document().host.window()
                : this;
    }

    /** The {@code type} of an input or a button. */
    String controlType() {
        String type = attributes.getOrDefault("type", "").toLowerCase(Locale.ROOT);
        if (is("button")) {
            return type.equals("reset") || type.equals("button") ? type : "submit";
        }
        return INPUT_TYPES.contains(type) || Marks.hasUnknown(type) ? type : "text";
    }

    boolean isChecked() {
        return checked != null ? checked : hasAttribute(is("option") ? "selected" : "checked");
    }

    boolean isDisabled() {
        if (!CONTROLS.contains(localName) && !is("")) {
            return false;
        }
        Element group = closest("fieldset");
        return hasAttribute("disabled") || (group != null && group.hasAttribute("disabled"));
    }

    /** This element or its nearest ancestor of that name. */
    @Nullable
    public Element closest(String name) {
        for (Node node = this; node instanceof Element element; node = node.parent) {
            realm.run.budget.charge(1);
            if (element.is(name)) {
                return element;
            }
        }
        return null;
    }

    @Override
    public boolean isInState(String pseudoClass) {
        return switch (pseudoClass) {
            case "checked" -> is("option") ? Selects.isSelected(this) : is("input") && isChecked();
            case "disabled" -> isDisabled();
            case "enabled" -> CONTROLS.contains(localName) && !isDisabled();
            case "defined" -> customName == null || definition != null;
            default -> document().focus.seenFrom(root()) == this;
        };
    }

    @Override
    public boolean hasText() {
        return children().stream().anyMatch(child -> child.type == TEXT);
    }

    @Override
    protected @Nullable EventTarget parentFor(WebEvent event) {
        document().assumed.requireKnownPath(this, event);
        return composedParent();
    }

    @Override
    protected @Nullable Activation activationFor(WebEvent event) {
        return Activations.of(this, event);
    }

    /** The content of a template, which is kept apart from the tree; for any other element, the element. */
    Node content() {
        if (!is("template")) {
            return this;
        }
        Node content = (Node) view("content", () -> document().createFragment());
        content.inTemplate = true;
        return content;
    }

    /** A selector by which a person would name it. */
    public String selector() {
        if (gaps != null) {
            return gaps.selector;
        }
        Set<String> classes = SimpleSelector.tokens(attributes.getOrDefault("class", ""));
        String id = attributes.get("id");
        return id != null ? "#" + id : classes.isEmpty() ? localName : localName + "." + String.join(".", classes);
    }

    @Override
    String name() {
        if (is("")) {
            return Marks.unknown("tag of " + selector());
        }
        return closest("svg") != null ? localName : localName.toUpperCase(Locale.ROOT);
    }

    /** A browser's console shows an element as a tree that can be unfolded, so it has no known text. */
    @Override
    public String label() {
        return Marks.unknown("element " + selector());
    }

    @Override
    public boolean appendFieldsTo(Pairs fields) {
        return is("form") && gaps == null && Forms.appendFields(this, fields);
    }
}
