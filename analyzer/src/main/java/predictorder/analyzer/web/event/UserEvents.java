package predictorder.analyzer.web.event;

/** The types of event that a person, or another window, can cause on a page at any time. */
public final class UserEvents {
    private static final String TYPES = " click dblclick auxclick contextmenu mousedown mouseup mousemove mouseover"
            + " mouseout mouseenter mouseleave pointerdown pointerup pointermove pointerover pointerout pointerenter"
            + " pointerleave pointercancel touchstart touchmove touchend touchcancel wheel scroll scrollend keydown keyup"
            + " keypress beforeinput input change select submit reset invalid search focus blur focusin focusout"
            + " compositionstart compositionupdate compositionend copy cut paste drag dragstart dragend dragenter"
            + " dragleave dragover drop toggle close cancel resize fullscreenchange visibilitychange online offline"
            + " beforeunload unload pagehide beforeprint afterprint hashchange popstate storage message ";

    private UserEvents() {}

    public static boolean include(String type) {
        return TYPES.contains(" " + type + " ");
    }
}
