<resources>
    <!-- The page's own background in each theme, from tokens.css. -->
    <color name="paper_light">#f7f1e5</color>
    <color name="paper_dark">#171a18</color>
    <color name="paper">@color/paper_light</color>
</resources>
