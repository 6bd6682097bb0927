<resources>
    <string name="app_name" translatable="false">Mallette</string>
</resources>
