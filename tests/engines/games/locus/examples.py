"""Card | occasion | what the table needs | what changes. See `test_cards.py`."""

EXAMPLES = """
Kesh the Kindler | win | | foe.health-1
Kesh Ablaze | dies | | foe.health-1
Sirocco | use | rolled | my.fixity-2 my.rerolls+1
Captain Vail | use | | my.fixity-2 my.dice+1
Pip Longshot | attacking | | my.criticals+1 my.dice+2
Cinder Whelp | attacking | | foe.health-1
Mother Alder | use | | my.fixity-2
Fenna of the Ford | use | | my.fixity-2 my.hand-2 my.health+1
The Stag King | attacking | crowd | my.dice+1
Tansy Thistledown | survey | alone | my.hand+1
Marshal Orrin | attacking | armed | my.power+1
Orrin the Squire | use | | my.fixity-1 my.hand-1 my.dice+1
Basalt | defending | | my.total+1
Basalt | attacking | |
Dagna Deepforge | use | | my.fixity-3 foe.equipment-1
Lady Vesper | use | | my.fixity-2 my.allies-1 foe.health-1
The Drowned Duke | win | | my.health+1
Mordwen | ally-dies | | foe.deck-2
The Hunger | survey | alone | my.health+1
Nerissa | use | | my.fixity-2 foe.deck-3
The Stranger | use | | my.fixity-1 my.deck-1
Old Garrick | attacking | |
Ember Sprite | dies | | foe.health-1
Torchbearer | use | | my.retired+1 my.fixity+1
Torchbearer | use2 | | my.retired+1 my.hand-1 my.fixity+2
Salamander | use | | my.retired+1 my.hand-2 foe.health-1
Powder Monkey | use | | my.retired+1 my.allies-1 foe.allies-1
Spark | play | | my.fixity-2 foe.health-1
Fireball | play | | my.fixity-4 foe.health-2
Scorch | play | | my.fixity-1 foe.allies-1
Blood to Flame | play | | my.fixity-2 my.health-1 foe.health-2
Inferno | play | | my.fixity-7 my.hand-1 foe.allies-2
Melt | play | | my.fixity-2 foe.equipment-1
Last Ember | play | wounded | my.fixity-2 foe.health-2
Flamebrand | attacking | | my.power+1
Cinder Cloak | defend | | foe.health-1
Dragon Pipe | use | | my.fixity-3 foe.health-1
Caldera | attacking | | my.power+1
Backdraft | play | | foe.health-1 my.health-1 my.hand+1 my.deck-1
Kestrel | use | | my.retired+1 my.dice+1
Wind Dancer | use | rolled | my.retired+1 my.rerolls+1
Sky Courier | play | | my.allies+1 my.hand+1 my.deck-1
Storm Piper | attacking | | my.support+1
Storm Piper | defending | |
Tailwind | play | | my.fixity-1 my.dice+2
Gust | play | | my.fixity-1 foe.allies-1 foe.hand+1
Second Wind | play | rolled | my.fixity-1 my.rerolls+1
Lightning Lunge | play | | my.fixity-2 my.dice+2 my.power+1
Sandstorm | play | | my.fixity-2 foe.retired+2
Eye of the Storm | play | | my.fixity-3 my.dice+1
Zephyr Blade | defending | | my.dice+1
Lucky Feather | attacking | novice | my.criticals+1 my.dice+1
Lucky Feather | defending | novice | my.criticals+1
Winged Boots | attacking | | my.total+1
Winged Boots | defending | |
High Eyrie | defending | | my.dice+1
Sudden Squall | play | rolled | foe.rerolls+1
Sapling | dies | | my.health+1
Grey Badger | defending | | my.support+1
Hedge Healer | use | | my.retired+1 my.hand-1 my.health+1
Bee Swarm | attacking | crowd | my.dice+1
Elder Dryad | attacking | | my.personality+1
Woodland Guide | use | tired |
Woodland Guide | use2 | | my.retired+1 my.deck-1
Thornback | dies | | foe.retired+2 my.hand+1 my.deck-1
Regrowth | play | | my.fixity-2 my.hand+2
Stampede | play | crowd | my.fixity-6 foe.health-2
Rally | play | | my.fixity-1 my.personality+2
Wild Strength | play | | my.fixity-2 my.support+2
Entangle | play | | my.fixity-1 foe.retired+1 my.hand+1 my.deck-1
Antler Banner | attacking | | my.personality+1
Oaken Spear | attacking | borne | my.support+1
Heartwood | attacking | crowd | my.power+1
Spring Thaw | play | tired | my.retired-2 my.hand+1
Grave Rat | dies | | my.hand+1 my.deck-1
Restless Bones | dies | | my.fixity+1 foe.deck-1
Cultist | use | | my.retired+1 my.hand-1 my.allies-1 foe.health-1
Mourner | ally-dies | | foe.deck-2
Night Whisper | play | | my.allies+1 foe.hand-1
Drain Life | play | | my.fixity-4 foe.health-1 my.health+1
Dark Offering | play | | my.fixity-5 my.allies-1 foe.health-2
Raise Dead | play | | my.fixity-1 my.hand+2 my.deck-1
Wither | play | | my.fixity-2 foe.allies-1
Curse | play | | my.fixity-3 foe.dice-1
Blood Pact | play | | my.health-1 my.hand+2 my.deck-2 my.fixity+3
Soul Lantern | ally-dies | wounded | foe.health-1
Vampire Fang | win | | my.health+1
Bone Scythe | play | | my.fixity-1 my.allies-1 my.equipment+1 my.dice+1 my.power+1
The Boneyard | use | | my.fixity-2
Death Knell | play | wounded | foe.health-1 my.hand+1 my.deck-1
Shield Bearer | defending | | my.support+1
Shield Bearer | attacking | |
Apprentice Smith | use | | my.retired+1 my.fixity+1
Gargoyle | attacking | wounded | my.ward+1
Quarry Mule | play | armed | my.allies+1 my.hand+1 my.deck-1
Stone Skin | play | | my.fixity-2 my.guard+1
Rockslide | play | | my.fixity-2 foe.allies-1 foe.retired+1
Shield Bash | play | armed | my.fixity-2 foe.health-1 my.total+1
Earthquake | play | | my.fixity-2 foe.location-1 foe.health-1
Temper | play | | my.fixity-3 my.hand-1 my.power+1
Granite Maul | attacking | | my.total+1
Tower Shield | defending | | my.total+1
Tower Shield | attacking | |
Runed Plate | attacking | wounded | my.ward+1 my.power+1
Spiked Mail | hurt | armed | foe.health-1
Lodestone | attacking | | my.refill+1
The Citadel | defending | armed | my.dice+1
Hold Fast | play | | my.guard+1
River Otter | play | | my.allies+1 foe.allies-1 foe.hand+1
Pearl Diver | use | | my.retired+1 foe.deck-2
Mist Walker | use | | my.retired+1 foe.retired+1
Mist Walker | use2 | | my.retired+1 foe.deck-1
Tide Priest | play | | my.allies+1 my.health+1
Healing Rain | play | | my.fixity-3 my.health+2
Erode | play | | my.fixity-2 foe.deck-6
Riptide | play | | my.fixity-2 foe.equipment-1 foe.hand+1 foe.deck-2
Fog Bank | play | | my.fixity-2 foe.dice-1
Flood | play | | my.fixity-4 foe.allies-2 foe.hand+2 foe.deck-3
Whirlpool | play | | my.fixity-2 foe.hand-3
Coral Charm | attacking | | my.ward+1
Net of Kelp | defending | | foe.dice-1
Tidal Trident | win | | foe.deck-4
Sunken Library | survey | | foe.deck-2
Turn of the Tide | play | | my.health+1 my.hand+1 my.deck-1
Sellsword | attacking | outmatched | my.support+1
Camp Cook | use | tired |
Standard Bearer | ally-enters | | my.fixity+1
Standard Bearer | ally-enters | alone |
Pickpocket | use | | my.retired+1 my.hand-1 my.allies-1 foe.equipment-1
Field Dressing | play | | my.fixity-2 my.health+1 my.hand+1 my.deck-1
Feint | play | rolled | my.fixity-1 foe.total-1
Disarm | play | | my.fixity-3 foe.equipment-1
Study | play | | my.fixity-1 my.hand+2 my.deck-2
Short Sword | attacking | | my.dice+1
Short Sword | defending | |
Buckler | defending | | my.dice+1
Buckler | attacking | |
Underdog’s Charm | attacking | novice outmatched | my.total+1 my.criticals+1
Wayside Inn | use | | my.fixity-2 my.health+1
Duelling Ground | attacking | duelist | my.total+1
Stroke of Luck | play | rolled | my.total+2
Second Chance | play | rolled | my.rerolls+1
Windfall | play | | my.fixity+2
Wrong Turning | play | | foe.location-1 my.hand+1 my.deck-1
"""
