package predictorder.analyzer.value;

/** A realm's caches for the properties that the language itself reads all the time. */
public final class CommonPropertyCaches {
    public final PropertyCache constructor = new PropertyCache(Names.CONSTRUCTOR);
    public final PropertyCache prototype = new PropertyCache(Names.PROTOTYPE);
    public final PropertyCache species = new PropertyCache(JsSymbol.SPECIES);
    public final PropertyCache hasInstance = new PropertyCache(JsSymbol.HAS_INSTANCE);
    public final PropertyCache then = new PropertyCache(Names.THEN);
    public final PropertyCache iterator = new PropertyCache(JsSymbol.ITERATOR);
    public final PropertyCache next = new PropertyCache(Names.NEXT);
    public final PropertyCache close = new PropertyCache(Names.RETURN);
    public final PropertyCache done = new PropertyCache(Names.DONE);
    public final PropertyCache value = new PropertyCache(Names.VALUE);

    final ObjectTemplate iteratorResult = new ObjectTemplate(Names.VALUE, Names.DONE);

    CommonPropertyCaches() {}
}
