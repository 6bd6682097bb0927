<resources>
    <color name="paper">@color/paper_dark</color>
</resources>
